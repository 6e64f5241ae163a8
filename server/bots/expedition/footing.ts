import { msToTicks } from "../../../shared/time/ticks.ts";
import type { Point } from "../../../shared/protocol/view.ts";
import { moveBody } from "../../../shared/space/terrain.ts";
import type { DashPlan } from "../course.ts";
import type { Hands } from "../hands.ts";
import type { Outlook } from "../outlook.ts";

export interface Waypoint extends Point {
  readonly tick: number;
}

/** Where and when a bot is next free to choose its way, and a place that it passes before then. */
export interface Footing extends Waypoint {
  readonly via: Waypoint;
}

/** Where this dash would end. */
export function landingOf(hands: Hands, outlook: Outlook, dash: DashPlan): Footing {
  const { rules, view } = outlook;
  const { distance, ms } = rules.hero.dash;
  const { x, y } = hands.placeAt(outlook, dash.tick);
  const landing = { x, y, tick: dash.tick + msToTicks(ms), via: { x, y, tick: dash.tick } };
  moveBody(landing, dash.x * distance, dash.y * distance, rules.hero.radius, view.terrain);
  return landing;
}

/** After all that its hands are already bound to do, a dash included. */
export function footingOf(hands: Hands, outlook: Outlook): Footing {
  const { hero, rules, view, tick: now, actTick } = outlook;
  if (!hands.dash) {
    const { x, y } = hands.placeAt(outlook, actTick);
    const tick = Math.max(actTick, hero.dashTick + msToTicks(rules.hero.dash.ms));
    return { x, y, tick, via: { x: hero.x, y: hero.y, tick: now } };
  }
  const landing = landingOf(hands, outlook, hands.dash);
  const footing = { ...landing, tick: Math.max(actTick, landing.tick) };
  const [from, to] = [hands.placeAt(outlook, landing.tick), hands.placeAt(outlook, footing.tick)];
  moveBody(footing, to.x - from.x, to.y - from.y, rules.hero.radius, view.terrain);
  return footing;
}
