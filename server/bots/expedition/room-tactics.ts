import { connectDelay } from "../../../shared/beat/grading.ts";
import { beatToTick, msToTicks, nearestBeat, NEVER, tickToMs } from "../../../shared/beat/time.ts";
import { isDashReady } from "../../../shared/hero/status.ts";
import { airTicks } from "../../../shared/hero/traits.ts";
import type { Point, VolleyView } from "../../../shared/protocol/view.ts";
import { blowCovers } from "../../../shared/space/blow.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { Paths } from "../../../shared/space/paths.ts";
import { flownAt } from "../../../shared/space/shot-contact.ts";
import type { BotSetup } from "../bot.ts";
import type { Hands } from "../hands.ts";
import { GLANCE_TICKS, type Outlook, type Tactics } from "../outlook.ts";
import { PlaneTactics } from "../plane/plane-tactics.ts";
import { HEADINGS, STAND } from "../plane/steering.ts";
import { isInView, weighPlaces } from "./positioning.ts";
import { HIT, Routes, type Route } from "./routes.ts";
import { Wayfarer } from "./wayfarer.ts";

/** A heading is given to the hands as a point this far along it, in px. */
const FAR_OFF = 100_000;
/** What it is worth to keep going. */
const MOMENTUM = 0.2;
/** A dash at a shot starts so many ticks before the shot would be nearest. */
const DASH_LEAD_TICKS = 8;
/** It stops running from a Ring that is this near, in px, since a jump is too short to clear one that keeps pace. */
const RING_NEAR = 260;

/** In an Expedition: it weaves through shots, answers each attack in its own way, and shoots what it can see. */
export class RoomTactics implements Tactics {
  private readonly routes = new Routes();
  private readonly gunner: PlaneTactics;
  private readonly wayfarer: Wayfarer;
  private way = STAND;
  private landTick = 0;

  constructor(
    private readonly hands: Hands,
    setup: BotSetup,
  ) {
    this.gunner = new PlaneTactics(hands);
    this.wayfarer = new Wayfarer(setup);
  }

  glance(outlook: Outlook): void {
    const { hands } = this;
    const { view, rules, actTick } = outlook;
    const { room, visit, terrain } = view;
    if (!room || !visit) return;
    const start = hands.placeAt(outlook, actTick);
    if (visit.state === "fight") return this.fight(outlook, start);
    const errand = this.wayfarer.errand(outlook, start, room, visit);
    const way = errand && Paths.over(terrain, rules.hero.radius).way(start, errand);
    hands.takeStance(way && { x: way.x, y: way.y, near: 0, far: 0 }, actTick);
  }

  planBeat(outlook: Outlook): void {
    const { hands } = this;
    const { view, hero, rules, focus } = outlook;
    if (view.visit?.state !== "fight") return;
    const beatTick = beatToTick(focus.beat);
    const place = { ...hands.placeAt(outlook, beatTick + connectDelay(rules)), z: 0 };
    const isStruck = view.blows.some(
      (blow) => blow.landTick === beatTick && blow.cancelTick === NEVER && blowCovers(blow, place),
    );
    const dashes = focus.wary && isStruck && this.dash(outlook, focus.pressMs);
    const enemies = dashes ? [] : view.enemies.filter((enemy) => isInView(outlook, place, enemy));
    this.gunner.planBeat({ ...outlook, hero, view: { ...view, enemies, blows: [] } });
  }

  private fight(outlook: Outlook, start: Point): void {
    const { routes, hands } = this;
    const { view, hero, focus, actTick } = outlook;
    const rings = focus.wary ? view.volleys.filter(({ move }) => move === "ring") : [];
    routes.begin(outlook, start);
    weighPlaces(routes, outlook, start);
    if (focus.wary) {
      routes.avoidBlows(outlook);
      routes.avoidShots(outlook);
    }
    for (const ring of rings) this.faceRing(ring, start, actTick);
    for (const route of routes.all) if (route.way === this.way || route.way === STAND) route.cost -= MOMENTUM;
    const { best } = routes;
    const { x, y } = HEADINGS[(this.way = best.way)] ?? start;
    const stance = { x: hero.x + x * FAR_OFF, y: hero.y + y * FAR_OFF, near: 0, far: 0 };
    hands.takeStance(best.way === STAND ? undefined : stance, actTick);
    for (const ring of rings) this.jumpRing(ring, best, outlook);
    if (best.hitTicks > DASH_LEAD_TICKS + GLANCE_TICKS) return;
    const dashTick = actTick + Math.max(0, best.hitTicks - DASH_LEAD_TICKS);
    this.dash(outlook, tickToMs(dashTick) + Math.abs(focus.uncuedErrorMs));
  }

  private faceRing(ring: VolleyView, start: Point, actTick: number): void {
    const distance = distanceBetween(ring, start);
    const gap = distance - flownAt(ring, actTick);
    if (gap > RING_NEAR || gap < -RING_NEAR / 4) return;
    for (const route of this.routes.all) {
      const { x, y } = HEADINGS[route.way] ?? start;
      const outward = (x * (start.x - ring.x) + y * (start.y - ring.y)) / Math.max(1, distance);
      route.cost += (Math.max(0, outward) * HIT) / 2;
    }
  }

  /** So that the top of the jump is over the Ring. */
  private jumpRing(ring: VolleyView, route: Route, { hero, rules, focus, actTick }: Outlook): void {
    const air = airTicks(hero, rules);
    const gapAt = (ticks: number): number =>
      distanceBetween(ring, this.routes.placeOn(route, ticks)) - flownAt(ring, actTick + ticks);
    const [now, soon] = [gapAt(0), gapAt(air / 2 + GLANCE_TICKS)];
    if (now <= 0 || soon > 0 || actTick < this.landTick - GLANCE_TICKS) return;
    const crossTicks = ((air / 2 + GLANCE_TICKS) * now) / (now - soon);
    const jumpTick = actTick + Math.round(Math.max(0, crossTicks - air / 2 + msToTicks(focus.uncuedErrorMs)));
    this.hands.jumpTick = Math.max(jumpTick, this.landTick);
    this.landTick = this.hands.jumpTick + air;
  }

  /** Returns whether it can. It goes the way that it was walking. */
  private dash({ hero, rules, restriction }: Outlook, atMs: number): boolean {
    const { hands } = this;
    if (restriction === "no-dash" || hands.dash || !isDashReady(hero, nearestBeat(atMs), rules)) return false;
    hands.pressDash(HEADINGS[this.way === STAND ? 0 : this.way] ?? hero, atMs);
    return true;
  }
}
