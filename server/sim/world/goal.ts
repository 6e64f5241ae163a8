import type { GoalId } from "../../../shared/protocol/names.ts";
import type { Position } from "../../../shared/protocol/space.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import type { Run } from "../state/run.ts";

export function setGoal(run: Run, id: GoalId, total: number, done = 0, place?: Position): void {
  run.world.goal = { id, done, total, place };
  run.emit({ type: "goal", t: tickToMs(run.world.tick), goal: id });
}

export function advanceGoal({ world }: Run): void {
  const { id, done, total, place } = world.goal;
  world.goal = { id, done: Math.min(total, done + 1), total, place };
}

export const isGoalMet = ({ world }: Run): boolean => world.goal.done >= world.goal.total;
