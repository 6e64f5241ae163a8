import type { Phase } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/view.ts";
import { otherPhase } from "../../../shared/rules/strength.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import type { Run } from "../state/run.ts";
import type { World } from "../state/world.ts";

/** The phase on a trailing timeline. Flips are further apart than any timeline trails, so the last one is history enough. */
export const phaseAt = (world: World, tick: number): Phase =>
  tick < world.flipTick ? otherPhase(world.phase) : world.phase;

/** The flip spreads from this point. */
export function flipPhase(run: Run, { x, y }: Point): void {
  const { world } = run;
  world.phase = otherPhase(world.phase);
  world.flipTick = world.tick;
  run.emit({ type: "phase", t: tickToMs(world.tick), phase: world.phase, x, y });
}
