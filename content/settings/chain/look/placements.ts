import {
  baselineAt,
  QUAY_BACK,
  QUAY_FRONT,
  QUAY_WALL_HEIGHT,
  turnOnBeat,
  type LaneLandmarks,
  type Layer,
  type Placement,
} from "../../../../client/render/setting-api.ts";
import { FAR_LIFE, WHALE } from "./life.ts";
import {
  ANCHOR_RING,
  CHAIN_PITCH,
  drownedQuarter,
  farLinks,
  GREAT_ANCHOR,
  leaningTower,
  SHARD_OR_SHOAL,
} from "./ruins.ts";
import { CORAL, kelp, NEAR_SILT } from "./sea-bed.ts";
import { ABOVE_WATER, DEPTH, WATER_COLUMN } from "./water.ts";

type Animation = NonNullable<Placement["animate"]>;

/** The parallax of the far chain and its anchor, across and up. */
const [CHAIN, CHAIN_CLIMB] = [0.3, 0.55];
/** The water moves this far on the screen between the highest floor and the sea bed, in px, which brings the surface into view. */
const WATER_TRAVEL = 270;

const glide: Animation = (body, beats) => {
  body.position.set(Math.sin(beats / 40) * 120, Math.sin((beats * Math.PI) / 8) * 7);
  body.rotation = Math.cos((beats * Math.PI) / 8) * 0.035 + 0.06;
};

const sway: Animation = (body, _beats, bars) => void (body.skew.x = 0.09 * Math.sin(bars * Math.PI));

/** The far chain runs beside the way down, from the lane's start to the anchor's ring. */
function farChain({ left, highestZ }: LaneLandmarks, anchorX: number): Placement[] {
  const [ringX, step] = [anchorX + ANCHOR_RING.x / CHAIN, CHAIN_PITCH / CHAIN];
  const slope = highestZ / (ringX - left);
  const piece = farLinks(Math.atan((slope * CHAIN_CLIMB) / CHAIN));
  return Array.from({ length: Math.ceil((ringX - left) / step) + 3 }, (_, index) => {
    const back = (index + 0.87) * step;
    return {
      piece,
      parallax: CHAIN,
      climb: CHAIN_CLIMB,
      x: ringX - back,
      z: back * slope,
      lift: -ANCHOR_RING.y,
      seed: 0,
      look: "hanging" as const,
    };
  }).reverse();
}

/** Everything behind the sea bed's near strip, from the back. Things at a share of the way are as high as the way is there. */
export function waterPlacements(landmarks: LaneLandmarks): Layer[] {
  const { left, right, courtLeft, courtRight, highestZ } = landmarks;
  const anchorX = Math.min((courtLeft + courtRight) / 2, right) + 260;
  const climb = WATER_TRAVEL / Math.max(highestZ, 2 * WATER_TRAVEL);
  const onTheWay = (share: number): Pick<Placement, "x" | "z"> => ({
    x: left + (anchorX - left) * share,
    z: highestZ * (1 - share),
  });
  const standing = (piece: Placement["piece"], parallax: number, share: number): Placement => ({
    piece,
    parallax,
    climb: climb + parallax * 0.5,
    x: onTheWay(share).x,
    look: "hanging",
  });
  return [
    { piece: ABOVE_WATER, parallax: 0, climb, x: 0, lift: DEPTH, look: "sky", every: { x: ABOVE_WATER.width - 2 } },
    { piece: WATER_COLUMN, parallax: 0, climb, x: 0, look: "sky" },
    { ...standing(drownedQuarter(520, 13), 0.07, 0), every: { x: 560 } },
    ...[0.12, 0.66].map((share): Placement => ({
      piece: WHALE,
      parallax: 0.14,
      climb: 0.4,
      ...onTheWay(share),
      lift: 130,
      seed: 0,
      look: "hanging",
      animate: glide,
    })),
    { particles: FAR_LIFE },
    { ...standing(drownedQuarter(330, 24), 0.2, 0.1), every: { x: 760 } },
    ...farChain(landmarks, anchorX),
    { piece: GREAT_ANCHOR, parallax: CHAIN, climb: CHAIN_CLIMB, x: anchorX, look: "hanging" },
    ...[0.03, 0.24, 0.45, 0.68].map((share): Placement => ({
      piece: SHARD_OR_SHOAL,
      parallax: 0.42,
      climb: 0.6,
      ...onTheWay(share),
      lift: 150,
      seed: 0,
      look: "flat",
      isDecoration: true,
      animate: turnOnBeat,
    })),
    standing(leaningTower(50, 12, 0.14), 0.45, 0.16),
    standing(leaningTower(58, 9, -0.2), 0.5, 0.35),
    standing(leaningTower(46, 10, 0.24), 0.45, 0.57),
    standing(leaningTower(54, 6, -0.3), 0.55, 0.79),
  ];
}

/** What grows on the sea bed behind the fight, and the silt in front of it. */
export const seaBedPlacements = (): Layer[] => [
  {
    piece: NEAR_SILT,
    parallax: 0,
    climb: QUAY_FRONT,
    x: 0,
    lift: baselineAt(0) - baselineAt(QUAY_FRONT) - QUAY_WALL_HEIGHT + 1,
    look: "sky",
  },
  { piece: kelp(250), parallax: QUAY_BACK + 0.02, x: 0, look: "hanging", every: { x: 610 }, animate: sway },
  { piece: CORAL, parallax: QUAY_BACK + 0.04, x: 300, look: "hanging", every: { x: 430 } },
];

export const FOREGROUND: Placement[] = [
  { piece: kelp(64), parallax: QUAY_FRONT + 0.3, x: 0, look: "hanging", every: { x: 520 }, animate: sway },
];
