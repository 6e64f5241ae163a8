import { isStanding } from "../../../shared/hero/status.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { LONG_AGO } from "../../../shared/time/ticks.ts";
import type { EnemyBehavior } from "../state/enemy-behavior.ts";
import type { Run } from "../state/run.ts";
import { findHero, type Enemy, type Hero } from "../state/world.ts";
import { nearestHero } from "../world/party.ts";
import { isMidAttack, paceOf } from "./actions.ts";

/** What every minion's state machine remembers: a target, an entry walk and an attack interval. */
export interface MinionMemory {
  /** A hero's id, or 0. */
  targetId: number;
  /** Where its entry walk ends. */
  readonly post: Point;
  hasArrived: boolean;
  windUpBeat: number;
}

export type MinionBehavior<Memory> = EnemyBehavior<MinionMemory & Memory>;

export const newMinionMemory = ({ x, y }: Point): MinionMemory => ({
  targetId: 0,
  post: { x, y },
  hasArrived: false,
  windUpBeat: LONG_AGO,
});

/** Call this on each beat. In mid-attack a minion keeps the target that it has, or has none if that one is down or gone. */
export function chooseTarget(run: Run, minion: Enemy<MinionMemory>): Hero | undefined {
  const { world } = run;
  const hero = isMidAttack(run, minion) ? findHero(world, minion.memory.targetId) : nearestHero(world, minion);
  const target = hero && isStanding(hero) ? hero : undefined;
  minion.memory.targetId = target?.id ?? 0;
  return target;
}

export const isIntervalOver = (run: Run, minion: Enemy<MinionMemory>, beat: number): boolean =>
  beat - minion.memory.windUpBeat >= run.rules.strength[paceOf(run, minion)].everyBeats;
