import type { HeroInput } from "../../shared/protocol/input.ts";
import type { HeroView } from "../../shared/protocol/actors.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { strengthIn } from "../../shared/rules/strength.ts";
import { distanceBetween, lengthOf } from "../../shared/space/geometry.ts";
import { isLane } from "../../shared/space/terrain.ts";
import type { Observation } from "./evidence.ts";
import type { SeenEnemy } from "./seen-enemies.ts";

/** A miss counts as this many px at most, so that a shot at something else does not swamp the rest. */
const LONGEST_MISS = 150;
/** With more enemies than this to choose from, any direction passes near one of them. */
const MOST_TARGETS = 4;
/** An aim this long is a point in px. A shorter one is only a direction, which is all that the wire carries. */
const SHORTEST_POINT_AIM = 1.01;
/** A weak enemy that is at most this much further off than a strong one is the better target, in px. */
const WORTH_REACHING = 100;

type Measure = Omit<Observation, "ms">;

/** What one aimed attack shows. `seen` is the enemies that the hero could have meant, the nearest first. */
export function measuresOfAim(
  { aimX, aimY }: HeroInput,
  hero: HeroView,
  seen: readonly SeenEnemy[],
  { terrain, phase }: WorldView,
): Measure[] {
  const length = lengthOf(aimX, aimY);
  // In a lane every enemy is level with the hero, and a mere direction has no need to be, because the game ignores it.
  if (isLane(terrain)) return length > SHORTEST_POINT_AIM ? [{ signal: "aimInLane", value: Math.abs(aimY) }] : [];

  const missOf = ({ x, y }: SeenEnemy): number => {
    const [dx, dy] = [x - hero.x, y - hero.y];
    return dx * aimX + dy * aimY > 0 ? Math.abs(dx * aimY - dy * aimX) / length : lengthOf(dx, dy);
  };
  const [nearest] = seen;
  if (!nearest || length === 0) return [];
  const measures: Measure[] = [];
  const meant = seen.reduce((best, each) => (missOf(each) < missOf(best) ? each : best));
  if (seen.length <= MOST_TARGETS && meant.isSteady)
    measures.push({ signal: "aimOnPlane", value: Math.min(missOf(meant), LONGEST_MISS) });

  const isStrong = ({ enemy }: SeenEnemy): boolean => strengthIn(enemy, phase) === "strong";
  const weak = seen.find((each) => !isStrong(each));
  if (weak && weak !== nearest && distanceBetween(hero, weak) < distanceBetween(hero, nearest) + WORTH_REACHING) {
    const isClearChoice = Math.abs(missOf(weak) - missOf(nearest)) > nearest.enemy.radius;
    if (isClearChoice) measures.push({ signal: "picksWeak", value: Number(missOf(weak) < missOf(nearest)) });
  }
  return measures;
}
