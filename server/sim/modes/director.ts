import { tickToMs } from "../../../shared/time/ticks.ts";
import type { GameEvent } from "../../../shared/protocol/events.ts";
import type { Choice, ChoiceRefusal } from "../../../shared/protocol/growth.ts";
import type { GoalId } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/view.ts";
import type { Hero, Run } from "../world.ts";

/** A mode: it decides what is in the world and when the run is won. The common systems do the rest. */
export interface Director {
  /** Where a hero enters, at the start or later. */
  heroEntrance(): Point;
  /** Once, when the first heroes are in place. */
  begin(): void;
  /** On each beat of play, before enemies decide. */
  onBeat(beat: number): void;
  /** On each tick, after enemies move. */
  onTick(): void;
  observe(event: GameEvent): void;
  readonly isWon: boolean;
  skipLesson?(): void;
  choose?(hero: Hero, choice: Choice): ChoiceRefusal | undefined;
}

export function setGoal(run: Run, id: GoalId, total: number, done = 0): void {
  run.world.goal = { id, done, total };
  run.emit({ type: "goal", t: tickToMs(run.world.tick), goal: id });
}

export function advanceGoal({ world }: Run): void {
  world.goal = { ...world.goal, done: Math.min(world.goal.total, world.goal.done + 1) };
}

export const isGoalMet = ({ world }: Run): boolean => world.goal.done >= world.goal.total;
