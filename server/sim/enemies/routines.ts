import type { EnemyMove } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import type { Run } from "../state/run.ts";
import type { Enemy, Hero } from "../state/world.ts";
import { windUp, withinGround } from "./actions.ts";
import { travelTo } from "./free-movement.ts";

// For an enemy that is moved tick by tick, and plays its own moves in written routines.

/** Every step lasts so long, which makes a telegraph of 400 ms or more at any tempo. */
export const STEP_BEATS = 2;

export interface RoutineMemory<Step extends string> {
  /** What is left of its routine, and the beat on which the first of that starts. */
  steps: Step[];
  stepBeat: number;
}

export type StepAction<Memory> = (run: Run, enemy: Enemy<Memory>, target: Hero) => void;

/** Takes the step that starts on this beat, if one does. `nextRoutine` is asked once the last routine is over. */
export function takeStep<Step extends string>(
  memory: RoutineMemory<Step>,
  beat: number,
  nextRoutine: () => readonly Step[],
): Step | undefined {
  if (beat < memory.stepBeat) return undefined;
  if (memory.steps.length === 0) memory.steps = [...nextRoutine()];
  const step = memory.steps.shift();
  if (step) memory.stepBeat = beat + STEP_BEATS;
  return step;
}

/** The step that winds up a move whose definition gives its shots. */
export const shoot =
  (move: EnemyMove): StepAction<unknown> =>
  (run, enemy, target) =>
    windUp(run, enemy, move, STEP_BEATS, target);

/** Goes to `distance` from the target, or so far past it if that is negative, before the next step. Returns the tick of arrival. */
export function moveBeside(run: Run, enemy: Enemy, target: Point, distance: number, hop: number): number {
  const { tick } = run.world;
  const side = enemy.x < target.x ? -1 : 1;
  const place = withinGround(run, enemy, target.x + side * distance, target.y);
  const ticks = run.tempo.tickAfter(tick, STEP_BEATS - 0.5) - Math.max(tick, enemy.rootedTick);
  return travelTo(run, enemy, place, ticks, hop);
}
