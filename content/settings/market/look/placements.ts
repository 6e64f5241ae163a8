import {
  baselineAt,
  fraction,
  HORIZON_Y,
  QUAY_FRONT,
  QUAY_WALL_HEIGHT,
  smooth,
  TOP_Y,
  type LaneLandmarks,
  type Layer,
  type Placement,
  type SceneryArt,
} from "../../../../client/render/setting-api.ts";
import { CAT_PAW, CAT_SHOULDER, COUNTING_HOUSE, GLASS_HEIGHT, GREAT_GLASS, LUCKY_CAT } from "./landmarks.ts";
import { FAR_CANAL, NEAR_CANAL, SKY, ZENITH } from "./sky.ts";
import { COUNTER, STALL_PITCH, STALLS } from "./stalls.ts";
import { hillTown, lanternStrings, MOON_BRIDGE, shopHouses } from "./town.ts";
import { FIREWORKS, steamAt } from "./weather.ts";

type Animation = NonNullable<Placement["animate"]>;

/** The parallax of each layer. */
const DEPTH = { hills: 0.07, bridges: 0.26, landmarks: 0.38, houses: 0.52, stalls: 0.73, strings: 0.85 };

/** Pieces that follow each other without end, `pitch` px apart on the screen. */
const parade = (pieces: readonly SceneryArt[], parallax: number, pitch: number, from = 0): Placement[] =>
  pieces.map((piece, index) => ({
    piece,
    parallax,
    x: from + (index * pitch) / parallax,
    every: { x: pieces.length * pitch },
    look: "hanging",
  }));

/** The cat beckons on each beat. */
const beckon: Animation = (body, beats) => {
  body.rotation = -0.5 * Math.abs(Math.sin(beats * Math.PI));
};

/** The glass turns over on the last beat of each bar. */
const turnOver: Animation = (body, _beats, bars) => {
  body.rotation = Math.PI * (Math.floor(bars) + smooth(Math.max(0, fraction(bars) * 4 - 3)));
};

/** Strings of lanterns dip once in a bar. */
const dip: Animation = (body, _beats, bars) => {
  body.scale.y = 1 + 0.05 * Math.cos(bars * 2 * Math.PI);
};

function luckyCat(x: number): Placement[] {
  const at = { parallax: DEPTH.landmarks, look: "hanging", seed: 0 } as const;
  return [
    { piece: CAT_PAW, ...at, x: x + CAT_SHOULDER.x / at.parallax, lift: CAT_SHOULDER.lift, animate: beckon },
    { piece: LUCKY_CAT, ...at, x },
  ];
}

export function backdrop({ left, courtLeft, courtRight }: LaneLandmarks): Layer[] {
  const house = { parallax: DEPTH.landmarks, x: (courtLeft + courtRight) / 2, look: "hanging" } as const;
  return [
    { piece: ZENITH, parallax: 0, x: 0, lift: HORIZON_Y - TOP_Y, look: "sky" },
    { piece: SKY, parallax: 0, x: 0, look: "sky" },
    { piece: FAR_CANAL, parallax: 0, x: 0, look: "water" },
    { particles: FIREWORKS },
    ...parade([hillTown(620, 120), hillTown(480, 70)], DEPTH.hills, 560, 2600),
    ...parade([MOON_BRIDGE], DEPTH.bridges, 760, 1900),
    ...[900, 6400].flatMap((x) => luckyCat(left + x)),
    { piece: COUNTING_HOUSE, ...house },
    { piece: GREAT_GLASS, ...house, lift: GLASS_HEIGHT, animate: turnOver },
    ...streetOf(left, courtLeft),
    { particles: steamAt(DEPTH.stalls, baselineAt(DEPTH.stalls) + COUNTER - 70) },
    ...parade(STALLS, DEPTH.stalls, STALL_PITCH),
  ];
}

const TERRACES = [shopHouses(3, 4, 3), shopHouses(4, 3), shopHouses(3, 3, 4)];
/** In world px. The last terrace ends so far short of the court, which leaves the counting house in view. */
const TERRACE_PITCH = 1400;
const COURT_CLEARING = 300;
const MOST_TERRACES = 12;

function streetOf(left: number, courtLeft: number): Placement[] {
  return Array.from({ length: MOST_TERRACES }, (_, index) => index).flatMap((index) => {
    const [piece, x] = [TERRACES[index % TERRACES.length], left + 100 + index * TERRACE_PITCH];
    return piece && x < courtLeft - COURT_CLEARING
      ? [{ piece, parallax: DEPTH.houses, x, seed: 0, look: "hanging" as const }]
      : [];
  });
}

const STRINGS = lanternStrings(620, 6.5);

export function props({ highestZ }: LaneLandmarks): Layer[] {
  const strings = {
    piece: STRINGS,
    parallax: DEPTH.strings,
    x: 0,
    every: { x: 620 },
    look: "hanging",
    animate: dip,
  } as const;
  return [
    {
      piece: NEAR_CANAL,
      parallax: 0,
      x: 0,
      lift: baselineAt(0) - baselineAt(QUAY_FRONT) - QUAY_WALL_HEIGHT + 1,
      look: "water",
    },
    { ...strings, lift: 380 },
    { ...strings, lift: 400, z: Math.max(highestZ, 280), x: 360, seed: 0 },
  ];
}

/** Nothing stands in front of the fight, since a canal may open anywhere. */
export const foreground = (): Layer[] => [];
