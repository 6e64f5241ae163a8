import type { Frame } from "../frame.ts";
import { roundUp, type StepGrid } from "./step-grid.ts";

/** The first bar line after the present upgrade step, worked out before the view shows its end. Infinity outside one. */
export function stepAfterUpgrades({ view: { upgradeStep, heroes, tick } }: Frame, grid: StepGrid): number {
  if (!upgradeStep) return Infinity;
  const endTick = heroes.every(({ build }) => build?.ready) ? Math.floor(tick) + 1 : upgradeStep.deadlineTick;
  return roundUp(grid.stepOfTick(endTick), grid.stepsPerBar);
}
