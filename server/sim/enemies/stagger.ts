import { cancelAttacksOf } from "../combat/enemy-attacks.ts";
import type { Run } from "../state/run.ts";
import type { Enemy } from "../state/world.ts";
import { setAct, setState } from "./actions.ts";

/** Calls off an enemy's attacks from `tick`, which may trail. Its behaviour decides nothing on the next `beats` beats. */
export function staggerEnemy(run: Run, enemy: Enemy, tick: number, beats: number): void {
  const { world, tempo } = run;
  const endBeat = Math.max(tempo.beatOf(tick) + beats, tempo.beatOf(world.tick)) + 1;
  cancelAttacksOf(run, enemy, tick);
  setAct(run, enemy, "none");
  enemy.stagger = { endBeat, priorState: enemy.stagger?.priorState ?? enemy.state };
  enemy.rootedTick = tempo.tickOf(endBeat) - 1;
  setState(run, enemy, "stagger", tempo.tickOf(endBeat));
}

/** Takes the place of `decide` for a staggered enemy. Its behaviour still sees `stagger` on the beat of its recovery. */
export function decideStaggered(run: Run, enemy: Enemy, beat: number): void {
  if (!enemy.stagger || beat < enemy.stagger.endBeat) return;
  if (enemy.state === "stagger") setState(run, enemy, enemy.stagger.priorState);
  run.content.enemyBehavior(enemy.kind).decide(run, enemy, beat);
  enemy.stagger = undefined;
}
