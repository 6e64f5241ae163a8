import { airTicks } from "../../../shared/hero/stats.ts";
import type { Platform, TerrainFeatures } from "../../../shared/protocol/features.ts";
import type { Phase } from "../../../shared/protocol/names.ts";
import type { HeroView } from "../../../shared/protocol/actors.ts";
import { isLift, STEP_HEIGHT } from "../../../shared/space/floors.ts";
import { SpanIndex } from "../../../shared/space/span-index.ts";
import { TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import { gapTo, ledgesOf, type Ledge } from "./ledges.ts";

/** One move from a ledge to another. A walk may go off an edge, and a drop goes through the floor. */
export interface Leg {
  readonly by: "walk" | "jump" | "drop" | "ride";
  readonly from: Ledge;
  readonly to: Ledge;
}

/** For each ledge from which a goal can be reached, the first leg of the best route and that route's cost. */
export type Routes = ReadonlyMap<Ledge, { readonly leg: Leg | undefined; readonly cost: number }>;

/** Costs are in about the px that a hero runs in the same time. */
const LEG_COST = { walk: 40, jump: 170, drop: 100, ride: 600 };
const OTHER_ERA_COST = 1200;
/** A bot plans no jump that needs the last few px of its height. */
const JUMP_MARGIN = 4;

/** The era that a leg needs, if any. */
export const eraOf = ({ by, from, to }: Leg): Phase | undefined => (by === "ride" ? from.floor.era : to.era);

function moveBetween(from: Ledge, to: Ledge, hero: HeroView): Leg["by"] | undefined {
  if (from.floor === to.floor && isLift(from.floor)) return "ride";
  const { radius, jump } = hero.stats;
  const gap = Math.max(to.left - from.right, from.left - to.right);
  const climb = to.z - from.z;
  if (climb > jump.height - JUMP_MARGIN || (from.era && to.era && from.era !== to.era)) return undefined;
  if (Math.abs(climb) <= STEP_HEIGHT && gap <= radius) return "walk";
  if (climb < 0 && gap <= radius) {
    if (!from.floor.solid && gap < -2 * radius) return "drop";
    return Math.max(to.right - from.right, from.left - to.left) > 2 * radius ? "walk" : undefined;
  }
  const ticks = (airTicks(hero) * (1 + Math.sqrt(1 - climb / jump.height))) / 2;
  return gap <= (ticks * hero.speed) / TICKS_PER_SECOND ? "jump" : undefined;
}

/** A block of one era is passed by the ledge under it, which waits for the other era. */
const isBetween = (wall: Platform, { from, to }: Leg): boolean =>
  wall.solid &&
  wall.z > Math.max(from.z, to.z) + STEP_HEIGHT &&
  wall.left >= Math.min(from.right, to.right) &&
  wall.right <= Math.max(from.left, to.left);

/** The ledges of a side view, and the moves between them that one hero can make with no dash. */
export class FloorGraph {
  readonly ledges: readonly Ledge[];
  readonly index: SpanIndex<Ledge>;
  private readonly legsTo = new Map<Ledge, Leg[]>();
  private readonly known = { past: new Map<Ledge, Routes>(), future: new Map<Ledge, Routes>() };

  constructor(
    readonly features: TerrainFeatures,
    hero: HeroView,
  ) {
    this.ledges = ledgesOf(features, hero.stats.radius);
    this.index = new SpanIndex(this.ledges);
    for (const to of this.ledges) {
      const legs = this.ledges.flatMap((from) => {
        const by = from === to ? undefined : moveBetween(from, to, hero);
        return by ? { by, from, to } : [];
      });
      this.legsTo.set(
        to,
        legs.filter((leg) => !features.platforms.some((wall) => isBetween(wall, leg))),
      );
    }
  }

  /** The ledge that is nearest to a place, other than a lift. One of the other era counts as a little further off. */
  ledgeNear(x: number, z: number, era: Phase): Ledge | undefined {
    let nearest: Ledge | undefined;
    let least = Infinity;
    for (const ledge of this.ledges) {
      const distance = gapTo(ledge, x) + 3 * Math.abs(ledge.z - z) + ((ledge.era ?? era) === era ? 0 : OTHER_ERA_COST);
      if (distance >= least || isLift(ledge.floor)) continue;
      nearest = ledge;
      least = distance;
    }
    return nearest;
  }

  /** Dijkstra's search, from the goal outward. A leg that must wait for the other era costs more. */
  routesTo(goal: Ledge, era: Phase): Routes {
    const known = this.known[era].get(goal);
    if (known) return known;
    const routes = new Map([[goal, { leg: undefined as Leg | undefined, cost: 0 }]]);
    const costOf = (ledge: Ledge): number => routes.get(ledge)?.cost ?? Infinity;
    for (const open = [goal]; open.length > 0;) {
      const to = open.sort((a, b) => costOf(b) - costOf(a)).pop() ?? goal;
      for (const leg of this.legsTo.get(to) ?? []) {
        const cost = costOf(to) + LEG_COST[leg.by] + ((eraOf(leg) ?? era) === era ? 0 : OTHER_ERA_COST);
        if (cost >= costOf(leg.from)) continue;
        if (!routes.has(leg.from)) open.push(leg.from);
        routes.set(leg.from, { leg, cost });
      }
    }
    this.known[era].set(goal, routes);
    return routes;
  }
}
