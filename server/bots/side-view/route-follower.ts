import { canJump } from "../../../shared/hero/footing.ts";
import { isAirborne, isDashing, isRooted, isStunned } from "../../../shared/hero/status.ts";
import type { Span, TerrainFeatures } from "../../../shared/protocol/features.ts";
import type { HeroInput } from "../../../shared/protocol/input.ts";
import type { Phase } from "../../../shared/protocol/names.ts";
import type { HeroView } from "../../../shared/protocol/actors.ts";
import { eraAt, floorBelow, floorHeightAt, isLift, walkableSpan } from "../../../shared/space/floors.ts";
import { clamp, type Mutable } from "../../../shared/space/geometry.ts";
import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import { TICKS_PER_SECOND } from "../../../shared/time/ticks.ts";
import type { Destination } from "../predicted-path.ts";
import type { Leg } from "./floor-graph.ts";
import { gapTo, type Ledge } from "./ledges.ts";
import type { RoutePlanner } from "./route-planner.ts";

type Input = Mutable<HeroInput>;

/** A bot aims this far inside the ledge that it goes to, in px. */
const LANDING_MARGIN = 26;
/** It has arrived at a take-off once it is this near, in px. */
const ARRIVED = 6;
/** It steps on to a lift only if that will still be there after so long. */
const BOARDING_TICKS = { walk: 12, jump: 34, drop: 20, ride: 0 };

const inside = ({ left, right }: Span, x: number): number => {
  const margin = Math.min(LANDING_MARGIN, (right - left) / 2);
  return clamp(x, left + margin, right - margin);
};

/** Where to come down. A walk to a lower ledge must first clear the edge of this one. */
function landingOf({ by, from, to }: Leg, { x, stats }: HeroView): number {
  if (by === "drop") return inside({ left: Math.max(from.left, to.left), right: Math.min(from.right, to.right) }, x);
  if (by !== "walk" || to.z >= from.z - stats.radius) return inside(to, x);
  const sides = [from.left - 2 * stats.radius, from.right + 2 * stats.radius].filter((side) => gapTo(to, side) === 0);
  return sides.sort((a, b) => Math.abs(a - x) - Math.abs(b - x))[0] ?? inside(to, x);
}

function steerTo(x: number, hero: HeroView, input: Input): void {
  input.moveX = clamp(((x - hero.x) * TICKS_PER_SECOND) / hero.speed, -1, 1);
  input.moveY = 0;
}

/**
 * Corrects a bot's input for the ground, tick by tick: it makes the jumps of a route, waits for lifts and bridges, and
 * keeps back from edges. A player sees the ground long before meeting it, so none of this waits for a reaction time.
 */
export class RouteFollower {
  /** Where a jump or a fall that is part of a route should end. */
  private landingX: number | undefined;
  /** The stretch on which the hero last stood. */
  private span: Span = { left: -Infinity, right: Infinity };
  /** What that stretch was found from, unless it is a lift's. */
  private found: { platforms: TerrainFeatures["platforms"]; z: number; era: Phase } | undefined;

  constructor(
    private readonly planner: RoutePlanner,
    private readonly tempo: TempoMap,
    private readonly mindsEra: boolean,
  ) {}

  /** A jump leaves early by the distance run in `errorMs`. */
  steer(hero: HeroView, features: TerrainFeatures, to: Destination | undefined, errorMs: number, input: Input): void {
    if (to?.ignoresEdges) return;
    if (!isAirborne(hero)) {
      this.landingX = undefined;
      this.span = this.spanUnder(hero, features);
      const leg = this.planner.nextLeg(hero, features, to);
      if (leg) this.follow(leg, hero, features, errorMs, input);
    }
    if (this.landingX === undefined) return this.keepToSpan(hero, features, input);
    steerTo(this.landingX, hero, input);
    // A strike would root the hero over the gap, and a dash would carry it off its line.
    if (input.presses.length > 0)
      input.presses = input.presses.filter(({ action }) => action === "anchor" || action === "shoot");
  }

  private follow(leg: Leg, hero: HeroView, features: TerrainFeatures, errorMs: number, input: Input): void {
    const { by, from, to } = leg;
    const isDashDue = input.presses.some(({ action }) => action === "dash");
    if (isDashDue || isDashing(hero)) return;
    if (by === "ride") return steerTo(inside(from, hero.x), hero, input);
    const landingX = landingOf(leg, hero);
    const takeOffX = clamp(landingX, from.left, from.right);
    const isOpen = this.isOpen(to, features, hero.tick, BOARDING_TICKS[by]);
    const slack = ARRIVED + (by === "jump" ? (Math.abs(errorMs) * hero.speed) / 1000 : 0);
    const isThere = Math.abs(takeOffX - hero.x) <= slack || (landingX - takeOffX) * (hero.x - takeOffX) > 0;
    steerTo(isOpen ? takeOffX : inside(from, takeOffX), hero, input);
    if (!isOpen || !isThere || isRooted(hero) || isStunned(hero) || (by === "jump" && !canJump(hero))) return;
    input.jump = by !== "walk";
    if (by === "drop") input.moveY = 1;
    else this.landingX = landingX;
  }

  private isOpen(ledge: Ledge, features: TerrainFeatures, tick: number, ticks: number): boolean {
    const { floor, era, z } = ledge;
    if (!isLift(floor)) return !era || (eraAt(features, tick) === era && (features.era === era || !this.mindsEra));
    return [0, ticks].every((later) => Math.abs(floorHeightAt(floor, features, this.tempo, tick + later) - z) < 1);
  }

  private spanUnder({ x, floorZ, tick, stats }: HeroView, features: TerrainFeatures): Span {
    const { span, found } = this;
    const wanted = this.mindsEra ? features.era : eraAt(features, tick);
    const isSameGround = found?.platforms === features.platforms && found.z === floorZ && found.era === wanted;
    if (isSameGround && x > span.left && x < span.right) return span;
    this.found = undefined;
    // Ground that is about to go is left out, once the hero has other ground under it.
    const eras = [wanted, eraAt(features, tick)];
    for (const era of eras)
      for (const foot of [x, x - stats.radius, x + stats.radius]) {
        if (floorBelow(features, era, foot, floorZ) !== floorZ) continue;
        this.found = { platforms: features.platforms, z: floorZ, era };
        return walkableSpan(features, era, foot, floorZ, 0);
      }
    const lift = features.platforms.find(
      (floor) => isLift(floor) && gapTo(floor, x) < stats.radius && floor.z <= floorZ && floorZ <= floor.z + floor.rise,
    );
    return lift ?? this.span;
  }

  /** A dash that would end past an edge goes the other way, or is not made. */
  private keepToSpan(hero: HeroView, features: TerrainFeatures, input: Input): void {
    const { span } = this;
    if (input.presses.some(({ action }) => action === "dash")) {
      const wanted = Math.sign(input.moveX || hero.faceX);
      const side = [wanted, -wanted].find((each) => this.canDash(hero, features, each));
      if (side) return void (input.moveX = side);
      input.presses = input.presses.filter(({ action }) => action !== "dash");
    }
    const next = hero.x + (input.moveX * hero.speed) / TICKS_PER_SECOND;
    if (gapTo(span, next) > 0) steerTo(clamp(next, span.left, span.right), hero, input);
  }

  /** A dash is safe if it ends on the same stretch, or against a wall. */
  private canDash({ x, floorZ, stats, tick }: HeroView, features: TerrainFeatures, side: number): boolean {
    const { span } = this;
    const beyond = side > 0 ? span.right + 1 : span.left - 1;
    const isWalled = (floorBelow(features, eraAt(features, tick), beyond, floorZ) ?? -Infinity) > floorZ;
    return isWalled || gapTo(span, x + side * stats.dash.distance) < stats.radius;
  }
}
