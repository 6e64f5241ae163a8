import { NEVER, TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import type { Point, Rect, Terrain } from "../../../shared/protocol/space.ts";
import { settleFields } from "../../../shared/settle-fields.ts";
import { rubbleAt } from "../../../shared/space/breakables.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import { blockedBy } from "../../../shared/space/relief.ts";
import { moveBody, terrainOf } from "../../../shared/space/terrain.ts";
import type { BotPerception } from "../perception.ts";
import { HEADINGS, STAND } from "../top-down/headings.ts";
import type { TrajectoryStart } from "./trajectory-start.ts";

/** How far ahead a trajectory is evaluated, and how long a sidestep walks before it stands. */
export const HORIZON_TICKS = 42;
const SIDESTEP_TICKS = 12;
/** The cost of an immediate hit. A hit at the horizon costs a third of this, because there is time to plan again. */
export const HIT_COST = 12;

/** A straight stretch of a way: between two times, something is at (x, y) + ticks × step from the trajectories' start. */
export type Leg = Record<"x" | "y" | "stepX" | "stepY" | "from" | "to", number>;

/** It stands at the start for ever. */
export const newLeg = (): Leg => settleFields("leg", { x: 0, y: 0, stepX: 0, stepY: 0, from: 0, to: Infinity });

/**
 * A candidate move: the hero walks along one heading for a while, and then stands. Times are in ticks from its start.
 */
export interface Trajectory {
  readonly headingIndex: number;
  readonly heading: Point;
  readonly mostTicks: number;
  /** Where the walk ends, which is sooner at a wall. */
  x: number;
  y: number;
  readonly walk: Leg;
  readonly stand: Leg;
  cost: number;
  /** When a hero who takes this trajectory is first hit, or `NEVER`. */
  hitTicks: number;
}

export const costAt = (ticks: number): number => HIT_COST * (1 - (2 / 3) * Math.min(1, ticks / HORIZON_TICKS));

export function markHit(trajectory: Trajectory, ticks: number): void {
  trajectory.cost += costAt(ticks);
  trajectory.hitTicks = Math.min(trajectory.hitTicks, ticks);
}

/** The terrain with its rubble and pits, and with only the cover that is within this distance of a point, along both axes. */
function terrainNear(terrain: Terrain, { x, y, tick }: TrajectoryStart, distance: number): Terrain {
  const near: Rect[] = rubbleAt(terrain.features, tick).slice();
  for (const rect of blockedBy(terrain, "pits").cover) {
    if (rect.left < x + distance && rect.right > x - distance && rect.top < y + distance && rect.bottom > y - distance)
      near.push(rect);
  }
  return terrainOf(terrain, near);
}

/** The trajectories that a hero could take from one start, and what each costs. */
export class TrajectorySet {
  readonly all: readonly Trajectory[] = HEADINGS.flatMap((heading, headingIndex) =>
    (headingIndex === STAND ? [HORIZON_TICKS] : [SIDESTEP_TICKS, HORIZON_TICKS]).map((mostTicks) => {
      const [walk, stand] = [newLeg(), newLeg()];
      return { headingIndex, heading, mostTicks, x: 0, y: 0, walk, stand, cost: 0, hitTicks: NEVER };
    }),
  );
  start: TrajectoryStart = { x: 0, y: 0, tick: 0, via: { x: 0, y: 0, tick: 0 } };
  private readonly place = { x: 0, y: 0, z: 0 };

  begin({ hero, view }: BotPerception, start: TrajectoryStart): void {
    const stride = hero.speed / TICKS_PER_SECOND;
    const terrain = terrainNear(view.terrain, start, stride * HORIZON_TICKS + hero.stats.radius + 1);
    const end = { x: start.x, y: start.y };
    this.start = start;
    for (const trajectory of this.all) {
      const { heading, mostTicks, walk, stand } = trajectory;
      end.x = start.x;
      end.y = start.y;
      moveBody(end, heading.x * stride * mostTicks, heading.y * stride * mostTicks, hero.stats.radius, terrain);
      trajectory.x = end.x;
      trajectory.y = end.y;
      trajectory.cost = 0;
      trajectory.hitTicks = NEVER;
      stand.x = end.x - start.x;
      stand.y = end.y - start.y;
      const furthest = Math.max(Math.abs(stand.x), Math.abs(stand.y));
      const ticks = furthest < 1 ? 1 : furthest / (stride * Math.max(Math.abs(heading.x), Math.abs(heading.y)));
      walk.to = stand.from = ticks;
      walk.stepX = stand.x / ticks;
      walk.stepY = stand.y / ticks;
    }
  }

  get best(): Trajectory {
    return this.all.reduce((best, trajectory) => (trajectory.cost < best.cost ? trajectory : best));
  }

  /** The result is valid until the next call. */
  placeOn(trajectory: Trajectory, ticks: number): Readonly<TrajectorySet["place"]> {
    const { start, place } = this;
    const share = clamp(ticks / trajectory.walk.to, 0, 1);
    place.x = start.x + trajectory.stand.x * share;
    place.y = start.y + trajectory.stand.y * share;
    return place;
  }
}
