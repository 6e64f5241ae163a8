import type { TerrainFeatures } from "../../../shared/protocol/features.ts";
import type { Phase } from "../../../shared/protocol/names.ts";
import type { HeroView } from "../../../shared/protocol/actors.ts";
import { eraAt, floorHeightAt, isLift, STEP_HEIGHT } from "../../../shared/space/floors.ts";
import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import type { Destination } from "../predicted-path.ts";
import { eraOf, FloorGraph, type Leg, type Routes } from "./floor-graph.ts";
import { gapTo, type Ledge } from "./ledges.ts";

/** A bot steers the era for a leg that is at most so many legs ahead. */
const ERA_FORESIGHT = 3;

/** Answers a bot's questions about the way from where its hero stands to a destination. */
export class RoutePlanner {
  private graph: FloorGraph | undefined;
  /** A destination is asked about on every tick until the bot next plans. */
  private last: { graph: FloorGraph; x: number; z: number; era: Phase; routes: Routes | undefined } | undefined;

  constructor(private readonly tempo: TempoMap) {}

  /** The next leg toward a destination. It is undefined on the destination's own ledge, and if there is no way. */
  nextLeg(hero: HeroView, features: TerrainFeatures, destination: Destination | undefined): Leg | undefined {
    const routes = this.routesTo(hero, features, destination);
    return routes && this.firstLeg(hero, features, routes);
  }

  /** The era that the ground under the hero needs, or else one of its next few legs. */
  eraNeeded(hero: HeroView, features: TerrainFeatures, destination: Destination | undefined): Phase | undefined {
    const fragile = this.fragileLedge(hero, features);
    if (fragile) return fragile.era;
    const routes = this.routesTo(hero, features, destination);
    let leg = routes && this.firstLeg(hero, features, routes);
    for (let ahead = 0; leg && ahead < ERA_FORESIGHT; ahead++, leg = routes?.get(leg.to)?.leg)
      if (eraOf(leg)) return eraOf(leg);
    return undefined;
  }

  /** The nearest lasting ground at its own height, for a hero whose floor is about to go. */
  refuge(hero: HeroView, features: TerrainFeatures): Destination | undefined {
    const ledge = this.fragileLedge(hero, features);
    if (!ledge || ledge.era === features.era) return undefined;
    const [nearest] = this.graphOf(hero, features)
      .ledges.filter(({ z, era, floor }) => Math.abs(z - ledge.z) <= STEP_HEIGHT && era !== ledge.era && !isLift(floor))
      .sort((a, b) => gapTo(a, hero.x) - gapTo(b, hero.x));
    if (!nearest) return undefined;
    const x = nearest.left > hero.x ? nearest.left + hero.stats.radius : nearest.right - hero.stats.radius;
    return { x, y: hero.y, near: 0, far: 0, floorZ: nearest.z };
  }

  /** The ledge under the hero, if it would have nothing to stand on in the other era. */
  private fragileLedge(hero: HeroView, features: TerrainFeatures): Ledge | undefined {
    const under = this.ledgesUnder(hero, features);
    return under.every(({ floor }) => floor.era && !isLift(floor)) ? under[0] : undefined;
  }

  private firstLeg(hero: HeroView, features: TerrainFeatures, routes: Routes): Leg | undefined {
    let best: ReturnType<Routes["get"]>;
    for (const ledge of this.ledgesUnder(hero, features)) {
      const route = routes.get(ledge);
      if (route && route.cost < (best?.cost ?? Infinity)) best = route;
    }
    return best?.leg;
  }

  /** A lift that is on its way stands for the end that it has left, or will come back to. */
  private ledgesUnder(hero: HeroView, features: TerrainFeatures): Ledge[] {
    const era = eraAt(features, hero.tick);
    const near = this.graphOf(hero, features).index.near(hero.x, hero.stats.radius);
    return near.filter((ledge) => {
      const { floor } = ledge;
      if (gapTo(ledge, hero.x) >= hero.stats.radius || (ledge.era ?? era) !== era) return false;
      if (!isLift(floor)) return Math.abs(ledge.z - hero.floorZ) < 1;
      const z = floorHeightAt(floor, features, this.tempo, hero.tick);
      const otherEnd = 2 * floor.z + floor.rise - ledge.z;
      return (
        Math.abs(z - hero.floorZ) < 1 &&
        Math.abs(z - otherEnd) >= 1 &&
        (Math.abs(z - ledge.z) < 1 || ledge.z === floor.z)
      );
    });
  }

  private routesTo(hero: HeroView, features: TerrainFeatures, to: Destination | undefined): Routes | undefined {
    if (to?.floorZ === undefined) return undefined;
    if (Math.abs(to.floorZ - hero.floorZ) <= STEP_HEIGHT && Math.abs(to.x - hero.x) <= to.far) return undefined;
    const graph = this.graphOf(hero, features);
    const { last } = this;
    const { era } = features;
    if (last?.graph === graph && last.x === to.x && last.z === to.floorZ && last.era === era) return last.routes;
    const goal = graph.ledgeNear(to.x, to.floorZ, era);
    this.last = { graph, x: to.x, z: to.floorZ, era, routes: goal && graph.routesTo(goal, era) };
    return this.last.routes;
  }

  private graphOf(hero: HeroView, features: TerrainFeatures): FloorGraph {
    if (this.graph?.features.platforms !== features.platforms) this.graph = new FloorGraph(features, hero);
    return this.graph;
  }
}
