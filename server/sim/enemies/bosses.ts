import type { EnemyMove } from "../../../shared/protocol/names.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import { definedDamage, type MoveDamage } from "../combat/enemy-attacks.ts";
import type { Run } from "../state/run.ts";
import type { Enemy } from "../state/world.ts";
import { partyFactor } from "../world/party.ts";
import { setState } from "./actions.ts";

/** What a boss's blow deals. A party spreads its attention and revives its fallen, which more HP alone does not make up for. */
export function bossBlow(run: Run, boss: Enemy, move: EnemyMove): MoveDamage {
  return { move, damage: definedDamage(run, boss, move).damage * partyFactor(run, run.rules.coop.bossBlowPerHero) };
}

/** Keeps the HP of the stages after this one out of reach, so that damage never carries over. Stages count from 1. */
export function reserveLaterStages(boss: Enemy, stage: number, stages: number): void {
  boss.minHp = (boss.maxHp * (stages - stage)) / stages;
}

/** Starts a stage with a pause until `fightBeat`, in which the boss cannot be hurt. */
export function pauseForStage(run: Run, boss: Enemy, stage: number, stages: number, fightBeat: number): void {
  const { world, tempo } = run;
  reserveLaterStages(boss, stage, stages);
  if (stage > 1) boss.invulnerableFromTick = world.tick;
  boss.invulnerableTick = tempo.tickOf(fightBeat);
  setState(run, boss, "cast", boss.invulnerableTick);
  run.emit({ type: "stage", t: tickToMs(world.tick), stage });
}
