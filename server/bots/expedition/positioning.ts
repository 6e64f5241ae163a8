import { isDown, isStanding } from "../../../shared/hero/status.ts";
import type { EnemyView, Point } from "../../../shared/protocol/view.ts";
import { distanceBetween, isDirection, isOnScreen, nearestTo } from "../../../shared/space/geometry.ts";
import { Paths } from "../../../shared/space/paths.ts";
import { isCoverBetween, isInside } from "../../../shared/space/terrain.ts";
import type { Outlook } from "../outlook.ts";
import type { Routes } from "./routes.ts";
import { shardInReach } from "./wayfarer.ts";

/** It shoots from between these distances, in px. */
const NEAR = 240;
const FAR = 420;
/** Walls press on it from within this distance, in px. */
const WALL_ROOM = 140;
/** What it is worth to head straight for each, in the unit of `HIT`. A hunt outweighs a grate and a wall together. */
const PULLS = { target: 1, shard: 1.6, hunt: 2.2, fallen: 2.5 };
const GRATE = 1;
const EXPOSURE = 0.7;

export const isInView = ({ view, rules }: Outlook, from: Point, enemy: EnemyView): boolean =>
  isOnScreen(enemy, from, rules) && !isCoverBetween(from, enemy, view.terrain);

/** A negative `pull` sends it the other way. */
function head({ all, start }: Routes, point: Point, pull: number): void {
  const distance = distanceBetween(start, point);
  if (!isDirection(distance)) return;
  for (const route of all) {
    const { x, y } = route.heading;
    const isStuck = route.x === start.x && route.y === start.y;
    if (!isStuck) route.cost -= (pull * (x * (point.x - start.x) + y * (point.y - start.y))) / distance;
  }
}

/** Adds to each route what its place is worth, whatever is in the air: a clear shot, shards, room to move, and cover. */
export function weighPlaces(routes: Routes, outlook: Outlook): void {
  const { start } = routes;
  const { view, hero, rules, focus, isStandIn } = outlook;
  const { left, right, top, bottom } = view.terrain;
  const paths = Paths.over(view.terrain, rules.hero.radius);
  const fallen = isStandIn ? undefined : nearestTo(hero, view.heroes, isDown);
  const shard = isStandIn ? undefined : shardInReach(outlook, start);
  const target = nearestTo(start, view.enemies, () => true);
  const shooters = focus.wise ? view.enemies.filter(({ act }) => act === "volley" || act === "rain") : [];
  if (fallen && nearestTo(fallen, view.heroes, isStanding) === hero) {
    if (distanceBetween(start, fallen) > rules.coop.reviveRange / 2)
      head(routes, paths.way(start, fallen), PULLS.fallen);
  } else if (shard) {
    head(routes, paths.way(start, shard), PULLS.shard);
  } else if (target && !isStandIn && (distanceBetween(start, target) > FAR || !isInView(outlook, start, target))) {
    head(routes, paths.way(start, target), shooters.length > 0 ? PULLS.target / 2 : PULLS.hunt);
  }
  if (target && distanceBetween(start, target) < NEAR && !isCoverBetween(start, target, view.terrain)) {
    head(routes, target, -PULLS.target);
  }
  for (const route of routes.all) {
    const room = Math.min(route.x - left, right - route.x, route.y - top, bottom - route.y);
    route.cost += Math.max(0, 1 - room / WALL_ROOM) * (shard ? 0.3 : 0.8);
    for (const hazard of view.room?.hazards ?? []) if (isInside(route, hazard)) route.cost += GRATE;
    for (const shooter of shooters) if (!isCoverBetween(shooter, route, view.terrain)) route.cost += EXPOSURE;
  }
}
