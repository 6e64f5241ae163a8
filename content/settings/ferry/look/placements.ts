import {
  fraction,
  HORIZON_Y,
  noise,
  OVERLAP,
  QUAY_BACK,
  QUAY_FRONT,
  QUAY_WALL_HEIGHT,
  TOP_Y,
  TURN,
  turnOnBeat,
  type LaneLandmarks,
  type Layer,
  type Placement,
} from "../../../../client/render/setting-api.ts";
import { HULL, HULL_LENGTH } from "./deck.ts";
import * as rigging from "./rigging.ts";
import { LIGHTNING, SEA, SKY, STACKS, swell, SWELL_LENGTH, ZENITH } from "./sea.ts";

const ABOARD = QUAY_BACK + 0.02;
/** How far apart the masts stand along the deck, and the paddle wheels, in world px. */
const MAST_GAP = 740;
const WHEEL_GAP = 2 * MAST_GAP;
const MOST_WHEELS = 12;

/** A row of waves that runs astern by one length in so many bars, and heaves once in two. */
const rolling = (piece: Placement["piece"], parallax: number, barsALength: number, heave: number): Placement => ({
  piece,
  parallax,
  x: 0,
  look: "flat",
  every: { x: SWELL_LENGTH },
  animate(body, _beats, bars) {
    body.position.set(
      (0.5 - fraction(bars / barsALength)) * SWELL_LENGTH,
      Math.sin((bars / 2 + parallax * 2) * TURN) * heave,
    );
  },
});

/** A bolt strikes somewhere new on each bar's first beat. */
const BOLT: Placement = {
  piece: LIGHTNING,
  parallax: 0,
  x: 0,
  look: "flat",
  shows: ({ beats, frame, options }) => fraction(beats / frame.tempo.beatsPerBar) < 0.2 && !options.reducedFlash,
  animate(body, _beats, bars) {
    body.x = (noise(Math.floor(bars), 1) - 0.5) * 800;
    body.scale.x = Math.floor(bars) % 2 === 0 ? 1 : -1;
  },
};

export const openSea = (): Layer[] => [
  { piece: ZENITH, parallax: 0, x: 0, lift: HORIZON_Y - TOP_Y, look: "sky" },
  { piece: SKY, parallax: 0, x: 0, look: "sky" },
  BOLT,
  { piece: SEA, parallax: 0, x: 0, look: "water" },
  { piece: STACKS, parallax: 0.07, x: 3400, look: "flat", every: { x: 900 } },
  { ...rolling(swell(8, 9, 8, [0x6a9c92, 0x2e334b]), 0.14, 16, 1.5), isDecoration: true },
  rolling(swell(5, 22, 12, [0x4a827b, 0x20253a]), 0.32, 8, 4),
  rolling(swell(3, 44, 16, [0x2f6663, 0x151928]), 0.54, 4, 8),
];

const repeated = (piece: Placement["piece"], x: number, gap: number, more: Partial<Placement> = {}): Placement => ({
  piece,
  parallax: ABOARD,
  x,
  look: "hanging",
  every: { x: gap * ABOARD },
  ...more,
});

export function shipProps({ left, courtLeft, courtRight }: LaneLandmarks): Layer[] {
  // The quarterdeck has the helm in place of a wheel.
  const count = Math.min(MOST_WHEELS, Math.round((courtLeft - left) / WHEEL_GAP));
  const wheels = Array.from({ length: count }, (_, index): Placement[] => {
    const place = { parallax: ABOARD, x: left + MAST_GAP / 2 + index * WHEEL_GAP, seed: 0, look: "hanging" } as const;
    return [
      { piece: rigging.PADDLE_WHEEL, ...place, lift: rigging.WHEEL_RADIUS, animate: turnOnBeat },
      { piece: rigging.WHEEL_GUARD, ...place },
    ];
  });
  const helm = { parallax: ABOARD, x: (courtLeft + courtRight) / 2, look: "hanging" } as const;
  return [
    ...wheels.flat(),
    repeated(rigging.RAIL, 0, rigging.RAIL_LENGTH / ABOARD, { parallax: QUAY_BACK }),
    repeated(rigging.SIGNALS, left + MAST_GAP / 2, MAST_GAP, { lift: 410, isDecoration: true }),
    repeated(rigging.DECKHOUSE, left + MAST_GAP * 1.5, WHEEL_GAP),
    repeated(rigging.MAST, left, MAST_GAP),
    { piece: rigging.HELM_POST, ...helm },
    {
      piece: rigging.HELM,
      ...helm,
      lift: 120,
      animate: (body, _beats, _bars, { tilt }) => void (body.rotation = -tilt * 16),
    },
    {
      piece: HULL,
      parallax: QUAY_FRONT,
      x: 0,
      lift: -QUAY_WALL_HEIGHT - OVERLAP + 2,
      look: "wall",
      every: { x: HULL_LENGTH },
    },
  ];
}

/** The bow wave, which runs along the ship's side. */
export const foreground = (): Layer[] => [
  { ...rolling(swell(3, 30, 70, [0x245654, 0x121522]), QUAY_FRONT, 1.5, 5), lift: -58 },
];
