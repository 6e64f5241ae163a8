import { isStanding } from "../../shared/hero/status.ts";
import type { HeroView } from "../../shared/protocol/actors.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { FIGHT_HEIGHT } from "../../shared/space/floors.ts";
import { clamp } from "../../shared/space/geometry.ts";
import { approach } from "./stage-context.ts";

const FOLLOW_MS = 220;
/** The camera stays on the ground for a floor that is no higher than this, and has caught up at twice it. In px. */
const LOW_FLOOR = 100;
/** The hero's feet stay within so many px under and over the floor that the camera is framing. */
const [MOST_UNDER, MOST_OVER] = [40, 240];
/** The hero's head stays this many px under the picture's top, where the panels are. */
const PANELS_DEPTH = 70;
/** To keep an enemy's floor or the way down in view, the camera stays up to this many px under the hero's. */
const LOOK_DOWN = 130;

/** The hero who is furthest on, since a level leads right and up. */
export function leaderOf({ heroes }: WorldView): HeroView | undefined {
  const standing = heroes.filter(isStanding);
  return (standing.length > 0 ? standing : heroes).toSorted((a, b) => b.x + b.floorZ - a.x - a.floorZ)[0];
}

/** The height that the camera makes for. It goes by floors, so a jump does not move it and a fall does. */
function wantedRise(hero: HeroView, { enemies, goal }: WorldView, halfWidth: number): number {
  const own = Math.min(hero.floorZ, hero.z);
  const floors = enemies
    .filter(({ x, floorZ }) => Math.abs(x - hero.x) < halfWidth && own - floorZ <= FIGHT_HEIGHT)
    .map(({ floorZ }) => floorZ);
  const floor = Math.max(own - LOOK_DOWN, Math.min(own, goal.place?.z ?? own, ...floors));
  return clamp((own - LOW_FLOOR) * 2, 0, Math.max(0, floor));
}

interface Climb {
  readonly view: WorldView;
  readonly halfWidth: number;
  /** How far the window sees above the floor that the camera is framing, in px. A phone on its side sees least. */
  readonly headroom: number;
  readonly elapsedMs: number;
}

/** How far a side view's camera has risen after one more frame. It cuts there if `rise` is undefined. */
export function nextRise(
  rise: number | undefined,
  hero: HeroView,
  { view, halfWidth, headroom, elapsedMs }: Climb,
): number {
  const wanted = wantedRise(hero, view, halfWidth);
  const eased = rise === undefined ? wanted : approach(rise, wanted, elapsedMs, FOLLOW_MS);
  const forHead = hero.z + hero.stats.height + PANELS_DEPTH - headroom;
  const lowest = Math.max(Math.min(hero.floorZ, hero.z) - MOST_OVER, Math.min(forHead, hero.z));
  const kept = clamp(eased, lowest, Math.max(0, hero.z + MOST_UNDER));
  // Resting exactly on the ground spares the stage from clearing the canvas.
  return wanted === 0 && kept < 0.05 ? 0 : kept;
}
