import {
  along,
  baselineAt,
  bobOnWater,
  flicker,
  QUAY_BACK,
  QUAY_FRONT,
  QUAY_WALL_HEIGHT,
  SUN,
  sweep,
  swim,
  turnOnBeat,
  type LaneLandmarks,
  type Layer,
  type Placement,
} from "../../../../client/render/setting-api.ts";
import { CARP } from "../../../../client/render/scenery/art/carp.ts";
import {
  BEAM,
  BRIDGE,
  GREAT_PAGODA,
  LAMP_HEIGHT,
  LIGHTHOUSE,
  quarter,
  SUNKEN_PAGODA,
} from "../../../../client/render/scenery/art/distance.ts";
import {
  CRANE,
  DROWNED_ARCH,
  ISLET,
  junk,
  SAMPAN,
  STILT_HOUSES,
} from "../../../../client/render/scenery/art/harbour.ts";
import {
  BANNER,
  BANNER_HEIGHT,
  BANNER_OFFSET,
  BANNER_POLE,
  CARGO,
  LANTERN_ROW,
  MOORINGS,
  NEAR_MOORINGS,
  STREET_LAMP,
  TOLL_HOUSE,
} from "../../../../client/render/scenery/art/quayside.ts";
import { NEAR_WATER } from "../../../../client/render/scenery/art/sky.ts";
import {
  BOWL_HEIGHT,
  CLOCK_WHEEL,
  DIAL_HEIGHT,
  FIRE_COLUMN,
  FLAME,
  TIDE_CLOCK,
} from "../../../../client/render/scenery/art/temple.ts";
import { harbourHorizon } from "../../../../client/render/scenery/harbour-horizon.ts";

const QUAYSIDE = QUAY_BACK + 0.02;
const CLOCK = 0.5;

const banner = (x: number): Placement[] => [
  { piece: BANNER_POLE, parallax: QUAYSIDE, x },
  { piece: BANNER, parallax: QUAYSIDE, x: x + BANNER_OFFSET / QUAYSIDE, lift: BANNER_HEIGHT, look: "cloth" },
];

const brazier = (x: number): Placement[] => [
  { piece: FLAME, parallax: QUAYSIDE, x, lift: BOWL_HEIGHT, look: "flat", animate: flicker },
  { piece: FIRE_COLUMN, parallax: QUAYSIDE, x },
];

const repeating = (layers: readonly Layer[]): Layer[] =>
  layers.map((layer) => ("piece" in layer ? { repeats: true, ...layer } : layer));

/** Everything beyond the quay, from the back. The lane passes a lighthouse, a junk, the great pagoda and a bridge. */
export function harbourPlacements({ courtLeft, courtRight }: LaneLandmarks): Layer[] {
  // Seen from the middle of the court, the sun stands inside the clock.
  const clock = { parallax: CLOCK, x: (courtLeft + courtRight) / 2 + SUN.x / CLOCK, repeats: false };
  return repeating([
    ...harbourHorizon(0),
    ...along(quarter(330, 10), 0.12, [-1500, 1350, 6100]),
    { piece: CARP, parallax: 0.15, x: 1750, lift: 205, look: "flat", animate: swim },
    { piece: BEAM, parallax: 0.2, x: 180, lift: LAMP_HEIGHT, look: "flat", isDecoration: true, animate: sweep },
    { piece: LIGHTHOUSE, parallax: 0.2, x: 180 },
    ...along(quarter(230, 15), 0.2, [-1000, 4350]),
    { piece: junk(0.3, true), parallax: 0.2, x: 2950, animate: bobOnWater },
    { piece: BRIDGE, parallax: 0.28, x: 2330 },
    { piece: GREAT_PAGODA, parallax: 0.3, x: 1480 },
    { piece: CRANE, parallax: 0.36, x: 3420 },
    { piece: SUNKEN_PAGODA, parallax: 0.4, x: 3060 },
    { piece: STILT_HOUSES, parallax: 0.44, x: 420 },
    { piece: junk(0.5), parallax: 0.4, x: 5100, animate: bobOnWater },
    { piece: CLOCK_WHEEL, ...clock, lift: DIAL_HEIGHT, look: "hanging", animate: turnOnBeat },
    { piece: TIDE_CLOCK, ...clock },
    { piece: junk(1), parallax: 0.56, x: 1180, animate: bobOnWater },
    { piece: SAMPAN, parallax: 0.52, x: 2080, animate: bobOnWater },
    { piece: DROWNED_ARCH, parallax: 0.56, x: 2790 },
    { piece: ISLET, parallax: 0.62, x: 4850 },
  ]);
}

/** What stands on the quay behind the fight. */
export function quaysidePlacements({ left, courtLeft, courtRight }: LaneLandmarks): Layer[] {
  const court = (share: number): number => courtLeft + (courtRight - courtLeft) * share;
  return [
    {
      piece: NEAR_WATER,
      parallax: 0,
      x: 0,
      lift: baselineAt(0) - baselineAt(QUAY_FRONT) - QUAY_WALL_HEIGHT + 1,
      look: "water",
    },
    ...repeating([
      ...along(MOORINGS, QUAYSIDE, [1130, 1790, 2300]),
      ...along(LANTERN_ROW, QUAYSIDE, [1790]),
      ...along(STREET_LAMP, QUAYSIDE, [1330, 2780]),
      ...along(CARGO, QUAYSIDE, [1490, 2860]),
      ...banner(2180),
    ]),
    ...[0.32, 1.13].map(court).flatMap(banner),
    ...[0.18, 0.46, 0.99, 1.27].map(court).flatMap(brazier),
    { piece: TOLL_HOUSE, parallax: 0.86, x: left - 330 },
  ];
}

export const FOREGROUND: Placement[] = [1380, 2000, 2620, 3300, 3900].map((x) => ({
  piece: NEAR_MOORINGS,
  parallax: QUAY_FRONT - 0.01,
  x,
  look: "hanging",
  repeats: true,
}));
