import type { Phase } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { otherPhase } from "../../../shared/rules/strength.ts";
import { terrainOf } from "../../../shared/space/terrain.ts";
import { settleBeatOf } from "../../../shared/time/anchor-timing.ts";
import { tickToMs } from "../../../shared/time/ticks.ts";
import type { Run } from "../state/run.ts";
import type { World } from "../state/world.ts";

/** The phase on a trailing timeline. Flips are further apart than any timeline trails, so the last one is history enough. */
export const phaseAt = (world: World, tick: number): Phase =>
  tick < world.flipTick ? otherPhase(world.phase) : world.phase;

/** So many of the ground's changes are kept, which is more than fit in a lift's longest cycle. */
const PRIOR_ERAS = 8;

/** The ground changes on the first beat by which the slowest link has heard of the flip. */
function changeEraOfGround({ world, tempo }: Run): void {
  const { terrain } = world;
  const { features } = terrain;
  if (!features) return;
  const eraTick = tempo.tickOf(settleBeatOf({ dueTick: world.tick }, tempo));
  const priorEraTicks = [features.eraTick, ...features.priorEraTicks].slice(0, PRIOR_ERAS);
  world.terrain = terrainOf(terrain, terrain.cover, { ...features, era: world.phase, eraTick, priorEraTicks });
}

/** The flip spreads from this point. */
export function flipPhase(run: Run, { x, y }: Point): void {
  const { world } = run;
  world.phase = otherPhase(world.phase);
  world.flipTick = world.tick;
  changeEraOfGround(run);
  run.emit({ type: "phase", t: tickToMs(world.tick), phase: world.phase, x, y });
}
