import type * as Seen from "../../../shared/bot-api.d.ts";
import type { Span } from "../../../shared/protocol/features.ts";
import { flowOf } from "../../../shared/space/currents.ts";
import { eraAt, floorHeightAt, isLift, standsIn } from "../../../shared/space/floors.ts";
import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import { whole, wholeRect, type Screen } from "./screen.ts";

export function goalOn({ view }: Screen): Seen.Observation["goal"] {
  const { id, done, total, place } = view.goal;
  return place
    ? { id, done, total, place: { x: whole(place.x), y: whole(place.y), z: whole(place.z) } }
    : { id, done, total };
}

export function floorsOn(
  { view, hero, half, tick }: Screen,
  tempo: TempoMap,
): Pick<Seen.Observation, "platforms" | "pits"> {
  const { features } = view.terrain;
  if (!features) return {};
  const isShown = ({ left, right }: Span): boolean => left <= hero.x + half.x && right >= hero.x - half.x;
  const platforms = features.platforms.filter(isShown).flatMap((platform) => {
    const z = floorHeightAt(platform, features, tempo, tick);
    if (z < hero.floorZ - 2 * half.y || (z > hero.floorZ + 2 * half.y && !platform.solid)) return [];
    return {
      left: whole(platform.left),
      right: whole(platform.right),
      z: whole(z),
      isSolid: platform.solid,
      isThere: standsIn(platform, eraAt(features, tick)),
      era: platform.era ?? null,
      ...(isLift(platform) && { topZ: whole(platform.z + platform.rise) }),
    };
  });
  return {
    platforms,
    pits: features.pits.filter(isShown).map(({ left, right }) => ({ left: whole(left), right: whole(right) })),
  };
}

export function reliefOn(screen: Screen): Pick<Seen.Observation, "relief"> {
  const { relief } = screen.view.terrain;
  if (!relief) return {};
  const ledges = relief.ledges
    .filter((ledge) => screen.overlaps(ledge))
    .map((ledge) => ({ ...wholeRect(ledge), z: ledge.z }));
  return { relief: { ledges, pits: screen.rectsOf(relief.pits) } };
}

export function currentsOn(screen: Screen, tempo: TempoMap): Pick<Seen.Observation, "currents"> {
  const { features } = screen.view.terrain;
  if (!features?.currents.length) return {};
  const currents = features.currents
    .filter((current) => screen.overlaps(current))
    .map((current) => {
      const flow = flowOf(current, features, tempo, screen.tick);
      const speed = { speedX: whole(current.speedX * flow), speedY: whole(current.speedY * flow) };
      return { ...wholeRect(current), z: whole(current.z), ...speed };
    });
  return { currents };
}
