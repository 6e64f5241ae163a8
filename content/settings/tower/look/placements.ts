import {
  fraction,
  HORIZON_Y,
  QUAY_FRONT,
  QUAY_WALL_HEIGHT,
  slowDown,
  TOP_Y,
  TURN,
  type LaneLandmarks,
  type Layer,
  type Placement,
} from "../../../../client/render/setting-api.ts";
import { FOOTING } from "./masonry.ts";
import { CLOUD_BANK, ROOFS, SKY, ZENITH } from "./sky.ts";
import { BAY, FRAME, PARAPET, POST, TIE_BEAM, WALLS } from "./walls.ts";
import { DOVES } from "./weather.ts";
import { bell, BELFRY, BELFRY_HEIGHT, DIAL, DIAL_HAND, gear, PENDULUM, ROPE } from "./works.ts";

type Animation = NonNullable<Placement["animate"]>;

/** The parallax of each layer. */
const DEPTH = { roofs: 0.08, clouds: 0.14, wall: 0.5, works: 0.6, frame: 0.72 };

/** It reaches the end of a swing on each downbeat. */
const swing =
  (radians: number): Animation =>
  (body, _beats, bars) =>
    void (body.rotation = radians * Math.cos(bars * Math.PI));

/** It moves on by so much of a turn on each beat. */
const tick =
  (turns: number): Animation =>
  (body, beats) =>
    void (body.rotation = TURN * turns * (Math.floor(beats) + slowDown(Math.min(1, fraction(beats) * 4))));

const shared = { seed: 0, look: "hanging" } as const;

/**
 * Copies of a row, each `pitch` px under the last, from the top of the tower to the ground. They are counted down from
 * the court's floor, so that the wall ends there in a tower of any height.
 */
function storeys(row: Placement, pitch: number, courtZ: number): Placement[] {
  return Array.from({ length: Math.ceil((courtZ * row.parallax) / pitch) }, (_, index) => ({
    ...row,
    z: courtZ,
    lift: (row.lift ?? 0) - (index + 1) * pitch,
  }));
}

const [GREAT_WHEEL, PINION] = [gear(112), gear(56)];

/** The clock fills the upper part of the tower: a pendulum, two trains of wheels, and then the dial. */
function clock({ left, courtLeft, courtZ }: LaneLandmarks): Placement[] {
  const x = left + (courtLeft - left) * 0.56;
  const at = (share: number, aside: number, lift: number): Omit<Placement, "piece"> => ({
    ...{ ...shared, parallax: DEPTH.works, z: courtZ * share, lift },
    x: x + aside / DEPTH.works,
  });
  const train = (share: number, aside: number): Placement[] => [
    { piece: GREAT_WHEEL, ...at(share, aside, 150), animate: tick(1 / 56) },
    { piece: PINION, ...at(share, aside * 1.85, 45), animate: tick(-1 / 28) },
  ];
  return [
    { piece: PENDULUM, ...at(0.62, 0, 140), animate: swing(0.3) },
    ...train(0.56, -200),
    ...train(0.66, 200),
    { piece: DIAL, ...at(0.83, 0, 40) },
    { piece: DIAL_HAND, ...at(0.83, 0, 40), animate: tick(-1 / 60) },
  ];
}

const [SMALL_BELL, GREAT_BELL] = [bell(0.7), bell(1.9)];

function belfry({ courtLeft, courtRight, courtZ }: LaneLandmarks): Placement[] {
  const at = { ...shared, parallax: DEPTH.wall, x: (courtLeft + courtRight) / 2, z: courtZ };
  const hung = { ...at, lift: BELFRY_HEIGHT - 60 };
  return [
    { piece: BELFRY, ...at, lift: -54 },
    { piece: GREAT_BELL, ...hung, animate: swing(0.2) },
    ...[-260, 260].map((aside) => ({ piece: SMALL_BELL, ...hung, x: at.x + aside / DEPTH.wall, animate: swing(-0.5) })),
  ];
}

/** Posts and beams stand between the wall and the fight. Bells and their ropes hang from the beams. */
function frame({ left, courtZ }: LaneLandmarks): Placement[] {
  const row = { ...shared, parallax: DEPTH.frame, x: left, every: { x: FRAME.width } };
  const beam = { ...row, lift: FRAME.height - 30 };
  const places = [520, 1400].map((x) => ({ ...beam, every: {}, x: left + x, lift: beam.lift - 14 }));
  return [
    { piece: POST, ...row, lift: -30 },
    { piece: TIE_BEAM, ...beam },
    ...places.flatMap((place): Placement[] => [
      { piece: SMALL_BELL, ...place, animate: swing(0.45) },
      { piece: ROPE, ...place, x: place.x + 110, animate: swing(-0.03), isDecoration: true },
    ]),
  ].flatMap((piece) => storeys(piece, FRAME.height, courtZ));
}

export function backdrop(landmarks: LaneLandmarks): Layer[] {
  const { courtZ } = landmarks;
  const wall = { ...shared, parallax: DEPTH.wall, x: 0, lift: -20, every: { x: BAY.width } };
  const clouds = { piece: CLOUD_BANK, parallax: DEPTH.clouds, seed: 0, look: "flat", z: courtZ } as const;
  return [
    { piece: ZENITH, parallax: 0, x: 0, lift: HORIZON_Y - TOP_Y, look: "sky" },
    { piece: SKY, parallax: 0, x: 0, look: "sky" },
    { piece: ROOFS, ...shared, parallax: DEPTH.roofs, climb: 0.07, x: 0, lift: 50, every: { x: 500 } },
    { ...clouds, x: 0, lift: 44, every: { x: 400 } },
    { ...clouds, x: 1400, lift: 4, every: { x: 440 } },
    { ...clouds, x: 1500, lift: 170, every: { x: 900 }, isDecoration: true },
    { particles: [DOVES] },
    ...belfry(landmarks),
    { piece: PARAPET, ...wall, z: courtZ },
    ...WALLS.flatMap((piece, kind) =>
      storeys({ piece, ...wall }, BAY.height, courtZ).filter((_, storey) => storey % WALLS.length === kind),
    ),
    ...clock(landmarks),
    ...frame(landmarks),
  ];
}

export const props = (): Layer[] => [
  { piece: FOOTING, parallax: QUAY_FRONT, x: 0, lift: 1 - QUAY_WALL_HEIGHT, every: { x: 256 }, look: "wall" },
];
