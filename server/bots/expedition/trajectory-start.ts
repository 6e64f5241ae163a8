import { msToTicks } from "../../../shared/time/ticks.ts";
import type { Point } from "../../../shared/protocol/space.ts";
import { moveBody } from "../../../shared/space/terrain.ts";
import type { DashPlan } from "../predicted-path.ts";
import type { InputScheduler } from "../input-scheduler.ts";
import type { BotPerception } from "../perception.ts";

export interface Waypoint extends Point {
  readonly tick: number;
}

/** Where and when a bot is next free to choose a heading. `via` is a point that it passes before then. */
export interface TrajectoryStart extends Waypoint {
  readonly via: Waypoint;
}

/** Where and when this dash would end. */
export function dashEndOf(scheduler: InputScheduler, perception: BotPerception, dash: DashPlan): TrajectoryStart {
  const { hero, view } = perception;
  const { distance, ms } = hero.stats.dash;
  const { x, y } = scheduler.placeAt(perception, dash.tick);
  const end = { x, y };
  moveBody(end, dash.x * distance, dash.y * distance, hero.stats.radius, view.terrain);
  return { x: end.x, y: end.y, tick: dash.tick + msToTicks(ms), via: { x, y, tick: dash.tick } };
}

/** Where and when the hero will be after all the input that is already scheduled, a dash included. */
export function trajectoryStartOf(scheduler: InputScheduler, perception: BotPerception): TrajectoryStart {
  const { hero, view, tick: now, actTick } = perception;
  if (!scheduler.dash) {
    const { x, y } = scheduler.placeAt(perception, actTick);
    const tick = Math.max(actTick, hero.dashTick + msToTicks(hero.stats.dash.ms));
    return { x, y, tick, via: { x: hero.x, y: hero.y, tick: now } };
  }
  const dashEnd = dashEndOf(scheduler, perception, scheduler.dash);
  const tick = Math.max(actTick, dashEnd.tick);
  const from = scheduler.placeAt(perception, dashEnd.tick);
  const to = scheduler.placeAt(perception, tick);
  const start = { x: dashEnd.x, y: dashEnd.y };
  moveBody(start, to.x - from.x, to.y - from.y, hero.stats.radius, view.terrain);
  return { x: start.x, y: start.y, tick, via: dashEnd.via };
}
