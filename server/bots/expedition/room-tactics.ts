import { connectDelay } from "../../../shared/time/grading.ts";
import { beatToTick, msToTicks, nearestBeat, NEVER, tickAt, tickToMs } from "../../../shared/time/ticks.ts";
import { isDashReady } from "../../../shared/hero/status.ts";
import { airTicks } from "../../../shared/hero/traits.ts";
import type { VolleyView } from "../../../shared/protocol/view.ts";
import { hitboxCovers } from "../../../shared/space/hitbox.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { Paths } from "../../../shared/space/paths.ts";
import { flownAt } from "../../../shared/space/shot-contact.ts";
import type { BotSetup } from "../bot.ts";
import type { Hands } from "../hands.ts";
import { GLANCE_TICKS, type Outlook, type Tactics } from "../outlook.ts";
import { planAnchor, planAttack } from "../plane/gunnery.ts";
import { HEADINGS, STAND, stanceAlong } from "../plane/headings.ts";
import { padded, weighDangers } from "./dangers.ts";
import { footingOf, landingOf, type Footing } from "./footing.ts";
import { isInView, weighPlaces } from "./positioning.ts";
import { Routes, type Route } from "./routes.ts";
import { Wayfarer } from "./wayfarer.ts";

/** What it is worth to keep going. */
const MOMENTUM = 0.2;
/** A dash at a shot starts so many ticks before the shot would touch. */
const DASH_LEAD_TICKS = 4;

/** In an Expedition: it weaves through shots, answers each attack in its own way, and shoots what it can see. */
export class RoomTactics implements Tactics {
  private readonly routes = new Routes();
  private readonly wayfarer: Wayfarer;
  private way = STAND;
  private landTick = 0;
  private isSafeToStand = true;

  constructor(
    private readonly hands: Hands,
    setup: BotSetup,
  ) {
    this.wayfarer = new Wayfarer(setup);
  }

  glance(outlook: Outlook): void {
    const { hands } = this;
    const { view, rules, actTick } = outlook;
    const { room, visit, terrain } = view;
    if (!room || !visit) return;
    const start = footingOf(hands, outlook);
    if (visit.state === "fight") return this.fight(outlook, start);
    const errand = this.wayfarer.errand(outlook, start, room, visit);
    const way = errand && Paths.over(terrain, rules.hero.radius).way(start, errand);
    hands.takeStance(way && { x: way.x, y: way.y, near: 0, far: 0 }, actTick);
  }

  /** A blow that it has not walked out of is dashed through, on its beat. */
  planBeat(outlook: Outlook): void {
    const { hands } = this;
    const { view, rules, focus } = outlook;
    if (view.visit?.state !== "fight") return;
    const beatTick = beatToTick(focus.beat);
    const { x, y } = hands.placeAt(outlook, beatTick + connectDelay(rules));
    const place = { x, y, z: 0 };
    const isStruck = view.hitboxes.some(
      (hitbox) =>
        hitbox.landTick === beatTick &&
        hitbox.cancelTick === NEVER &&
        hitboxCovers(hitbox.move === "lunge" ? padded(padded(hitbox)) : hitbox, place),
    );
    if (focus.wary && isStruck) this.dash(outlook, focus.pressMs);
    const seen = view.enemies.filter((enemy) => isInView(outlook, place, enemy));
    planAnchor(hands, outlook, view.enemies);
    planAttack(hands, outlook, { seen, dashes: hands.dash !== undefined, mayRoot: () => this.isSafeToStand });
  }

  private weigh(outlook: Outlook, start: Footing): Route {
    const { routes } = this;
    routes.begin(outlook, start);
    weighPlaces(routes, outlook);
    if (outlook.focus.wary) weighDangers(routes, outlook);
    for (const route of routes.all) if (route.way === this.way || route.way === STAND) route.cost -= MOMENTUM;
    return routes.best;
  }

  private fight(outlook: Outlook, start: Footing): void {
    const { hands } = this;
    const { view, hero, focus, actTick } = outlook;
    // A Seeker is not forgotten in a careless moment: it runs on as it was.
    if (!focus.wary && view.seekers.some(({ target }) => target === hero.id)) return;
    const best = this.weigh(outlook, start);
    this.way = best.way;
    this.isSafeToStand = this.routes.all.some(({ way, hitTicks }) => way === STAND && hitTicks === NEVER);
    hands.takeStance(stanceAlong(best.way, hero), actTick);
    if (!focus.wary) return;
    for (const volley of view.volleys) if (volley.move === "ring") this.jumpRing(volley, best, outlook);
    if (best.hitTicks > DASH_LEAD_TICKS + GLANCE_TICKS) return;
    const dashMs = tickToMs(start.tick + best.hitTicks - DASH_LEAD_TICKS) + focus.uncuedErrorMs;
    this.dash(outlook, Math.max(tickToMs(start.tick), dashMs));
  }

  /** So that the top of the jump is over the Ring. */
  private jumpRing(ring: VolleyView, route: Route, { hero, rules, focus, actTick }: Outlook): void {
    const { routes, hands } = this;
    const { tick } = routes.start;
    const air = airTicks(hero, rules);
    const ahead = air / 2 + GLANCE_TICKS;
    const gapAt = (ticks: number): number =>
      distanceBetween(ring, routes.placeOn(route, ticks)) - flownAt(ring, tick + ticks);
    const [now, soon] = [gapAt(0), gapAt(ahead)];
    if (now <= -ring.radius || soon > 0 || soon >= now) return;
    const crossTick = tick + (ahead * now) / (now - soon);
    if (crossTick < this.landTick) return;
    const jumpTick = Math.round(crossTick - air / 2 + msToTicks(focus.uncuedErrorMs));
    hands.jumpTick = Math.max(jumpTick, actTick, this.landTick);
    this.landTick = hands.jumpTick + air;
  }

  /** If it can, and toward the landing from which the best route leads on. */
  private dash(outlook: Outlook, atMs: number): void {
    const { hands } = this;
    const { hero, rules, restriction } = outlook;
    if (restriction === "no-dash" || hands.dash || !isDashReady(hero, nearestBeat(atMs), rules)) return;
    const costs = HEADINGS.slice(0, STAND).map(
      ({ x, y }) => this.weigh(outlook, landingOf(hands, outlook, { x, y, tick: tickAt(atMs) })).cost,
    );
    hands.pressDash(HEADINGS[costs.indexOf(Math.min(...costs))] ?? hero, atMs);
  }
}
