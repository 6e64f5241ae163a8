import { NEVER, TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import type { Point, Terrain } from "../../../shared/protocol/view.ts";
import { clamp } from "../../../shared/space/geometry.ts";
import { moveBody } from "../../../shared/space/terrain.ts";
import type { BotPerception } from "../perception.ts";
import { HEADINGS, STAND } from "../top-down/headings.ts";
import type { TrajectoryStart } from "./trajectory-start.ts";

/** How far ahead a trajectory is evaluated, and how long a sidestep walks before it stands. */
export const HORIZON_TICKS = 42;
const SIDESTEP_TICKS = 12;
/** The cost of an immediate hit. A hit at the horizon costs a third of this, because there is time to plan again. */
export const HIT_COST = 12;

/**
 * A candidate move: the hero walks along one heading for a while, and then stands. Times are in ticks from its start.
 */
export interface Trajectory {
  readonly headingIndex: number;
  readonly heading: Point;
  readonly mostTicks: number;
  /** Where and when the walk ends, which is sooner at a wall. */
  x: number;
  y: number;
  ticks: number;
  cost: number;
  /** When a hero who takes this trajectory is first hit, or `NEVER`. */
  hitTicks: number;
}

export const costAt = (ticks: number): number => HIT_COST * (1 - (2 / 3) * Math.min(1, ticks / HORIZON_TICKS));

export function markHit(trajectory: Trajectory, ticks: number): void {
  trajectory.cost += costAt(ticks);
  trajectory.hitTicks = Math.min(trajectory.hitTicks, ticks);
}

/** The terrain with only the cover that is within this distance of a point, along both axes. */
function terrainNear({ left, right, top, bottom, cover }: Terrain, { x, y }: Point, distance: number): Terrain {
  const near = cover.filter(
    (rect) =>
      rect.left < x + distance && rect.right > x - distance && rect.top < y + distance && rect.bottom > y - distance,
  );
  return { left, right, top, bottom, cover: near };
}

/** The trajectories that a hero could take from one start, and what each costs. */
export class TrajectorySet {
  readonly all: readonly Trajectory[] = HEADINGS.flatMap((heading, headingIndex) =>
    (headingIndex === STAND ? [HORIZON_TICKS] : [SIDESTEP_TICKS, HORIZON_TICKS]).map((mostTicks) => {
      return { headingIndex, heading, mostTicks, x: 0, y: 0, ticks: 0, cost: 0, hitTicks: NEVER };
    }),
  );
  start: TrajectoryStart = { x: 0, y: 0, tick: 0, via: { x: 0, y: 0, tick: 0 } };
  private readonly place = { x: 0, y: 0, z: 0 };

  begin({ hero, view }: BotPerception, start: TrajectoryStart): void {
    const stride = hero.speed / TICKS_PER_SECOND;
    const terrain = terrainNear(view.terrain, start, stride * HORIZON_TICKS + hero.stats.radius + 1);
    this.start = start;
    for (const trajectory of this.all) {
      const { heading, mostTicks } = trajectory;
      trajectory.x = start.x;
      trajectory.y = start.y;
      trajectory.cost = 0;
      trajectory.hitTicks = NEVER;
      moveBody(trajectory, heading.x * stride * mostTicks, heading.y * stride * mostTicks, hero.stats.radius, terrain);
      const furthest = Math.max(Math.abs(trajectory.x - start.x), Math.abs(trajectory.y - start.y));
      trajectory.ticks = furthest < 1 ? 1 : furthest / (stride * Math.max(Math.abs(heading.x), Math.abs(heading.y)));
    }
  }

  get best(): Trajectory {
    return this.all.reduce((best, trajectory) => (trajectory.cost < best.cost ? trajectory : best));
  }

  /** The result is valid until the next call. */
  placeOn(trajectory: Trajectory, ticks: number): Readonly<TrajectorySet["place"]> {
    const { start, place } = this;
    const share = clamp(ticks / trajectory.ticks, 0, 1);
    place.x = start.x + (trajectory.x - start.x) * share;
    place.y = start.y + (trajectory.y - start.y) * share;
    return place;
  }
}
