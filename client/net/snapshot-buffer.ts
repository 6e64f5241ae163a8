import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import type { EnemyView, HeroView } from "../../shared/protocol/actors.ts";
import type { SeekerView, VolleyView } from "../../shared/protocol/attacks.ts";
import type { Position } from "../../shared/protocol/space.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { clamp, distanceBetween, type Mutable } from "../../shared/space/geometry.ts";
import { positionOnSegment } from "../../shared/space/segment.ts";
import { byId } from "./by-id.ts";

/** Three seconds of patches. */
const KEPT = 60;
/** A move of more px per tick than this is a teleport, as through the gate, and is not interpolated. */
const MAX_SPEED = 60;

/** The position `elapsed` ticks into a move that took `span` ticks. */
function interpolate(from: Position, to: Position, elapsed: number, span: number): Mutable<Position> {
  const share = span <= 0 || distanceBetween(from, to) > MAX_SPEED * span ? 0 : clamp(elapsed / span, 0, 1);
  return {
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
    z: from.z + (to.z - from.z) * share,
  };
}

export type Footing = Position & Pick<HeroView, "floorZ">;

/** The same for a hero. One that stands at both ends, as on a lift, stands all the way between. */
export function interpolateHero(from: Footing, to: Footing, elapsed: number, span: number): Footing {
  const place = interpolate(from, to, elapsed, span);
  const isStanding = from.z === from.floorZ && to.z === to.floorZ;
  return { ...place, floorZ: isStanding ? place.z : from.floorZ };
}

interface HeroSample {
  readonly hero: HeroView;
  readonly volleys: readonly VolleyView[];
  /** The seekers that hunt this hero, as they were at `seekersTick` of its timeline. */
  readonly seekers: readonly SeekerView[];
  readonly seekersTick: number;
}

/** The latest worlds that the server sent, which can be interpolated at any tick between them. It never extrapolates. */
export class SnapshotBuffer {
  private worlds: WorldView[];

  constructor(public newest: WorldView) {
    this.worlds = [newest];
  }

  add(sent: WorldView): void {
    const { room, terrain } = this.newest;
    // A reconnection brings copies of the room and its terrain, which would invalidate every cache that is keyed on them.
    const isCopy = room && sent.room !== room && sent.room?.enterTick === room.enterTick;
    const world = isCopy ? { ...sent, room, terrain } : sent;
    const follows = world.tick - this.newest.tick <= TICKS_PER_SECOND;
    this.worlds = [...this.worlds.filter(({ tick }) => follows && tick < world.tick).slice(-KEPT), world];
    this.newest = world;
  }

  /** The latest world not after `tick`. */
  before(tick: number): WorldView {
    return this.worlds.findLast((world) => world.tick <= tick) ?? this.worlds[0] ?? this.newest;
  }

  /** Calls `make` with each enemy and its interpolated position, and returns the results that are not undefined. */
  enemiesAt<Made>(tick: number, make: (enemy: EnemyView, place: Position) => Made | undefined): Made[] {
    const from = this.before(tick);
    const to = this.worlds.find((world) => world.tick > from.tick) ?? from;
    const made: Made[] = [];
    for (const enemy of from.enemies) {
      const later = byId(to.enemies, enemy.id) ?? enemy;
      const place = interpolate(enemy, later, tick - from.tick, to.tick - from.tick);
      // A replay's snapshots need not fall on beats, so the next segment can start before the snapshot that has it.
      const segment = later.segment && later.segment.startTick < tick ? later.segment : enemy.segment;
      if (segment) positionOnSegment(segment, tick, place);
      const result = make(enemy, place);
      if (result) made.push(result);
    }
    return made;
  }

  /** A hero and its shots at a tick of its own timeline, which moves on unevenly, as its input arrives. */
  heroAt(known: HeroView, tick: number, room: WorldView["room"]): HeroSample {
    const { id } = known;
    // A trailing hero changes rooms earlier on its own timeline than the picture does.
    const tickIn = (world: WorldView): number => (world.room === room ? byId(world.heroes, id)?.tick : NaN) ?? NaN;
    const later = this.worlds.find((world) => tickIn(world) > tick);
    const earlier = this.worlds.findLast((world) => tickIn(world) <= tick) ?? later;
    const from = byId(earlier?.heroes, id) ?? known;
    const to = byId(later?.heroes, id) ?? from;
    const begun = (timer: "attackTick" | "dashTick" | "jumpTick" | "stunTick"): HeroView =>
      to[timer] <= tick ? to : from;
    const volleysIn = (world?: WorldView): VolleyView[] => world?.volleys.filter(({ source }) => source === id) ?? [];
    const fresh = volleysIn(later).filter((volley) => !byId(earlier?.volleys, volley.id));
    return {
      hero: {
        ...from,
        ...interpolateHero(from, to, tick - from.tick, to.tick - from.tick),
        tick: clamp(tick, from.tick, to.tick),
        attack: begun("attackTick").attack,
        attackTick: begun("attackTick").attackTick,
        dashTick: begun("dashTick").dashTick,
        jumpTick: begun("jumpTick").jumpTick,
        stunTick: begun("stunTick").stunTick,
      },
      volleys: [...volleysIn(earlier), ...fresh],
      seekers: earlier?.seekers.filter(({ target }) => target === id) ?? [],
      seekersTick: from.tick,
    };
  }
}
