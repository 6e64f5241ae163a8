import { linear, slowDown, speedUp } from "../easing.ts";
import { loop, once, type Clip, type Stance } from "../rig/pose.ts";

/** The anchor rests on the shoulder, and between the strikes of a chain it is already drawn back for the next. */
const REST: Stance = { hip: [0, 32], lean: 4, feet: [-9, 0, 10, 0], hands: [3, -4, 8, -16], weapon: -165, flare: 4 };
const LOW: Stance = {
  hip: [-2, 28],
  lean: 16,
  feet: [-15, 0, 13, 0],
  hands: [-19, -13, 15, -8],
  weapon: 176,
  flare: 10,
};
const HIGH: Stance = {
  hip: [-3, 31],
  lean: -9,
  feet: [-13, 0, 13, 0],
  hands: [-14, 19, 16, -5],
  weapon: -150,
  head: -6,
};

/** Lowest on the beat, as a dancer is. */
function bob(stance: Stance): Clip {
  const [x, y] = stance.hip;
  const dip = { ...stance, hip: [x, y - 4], lean: (stance.lean ?? 0) + 4, head: 7, flare: 12 } as const;
  return loop(0.35, 1, [0, { ...dip, weapon: (stance.weapon ?? 0) - 7 }, speedUp], [0.55, stance]);
}

const RUN: Stance = {
  hip: [3, 30],
  lean: 24,
  head: 6,
  feet: [0, 0, 0, 0],
  hands: [-20, -9, 10, -9],
  weapon: 190,
  flare: 42,
};
const AIR: Stance = { hip: [0, 33], lean: 6, feet: [-9, 0, 8, 14], hands: [-17, -14, 14, 8], weapon: 135, flare: 0 };
const CUT: Stance = { hip: [9, 25], lean: 27, feet: [-18, 0, 24, 0], hands: [26, -2, -16, -10], flare: 40, head: 6 };
const LIFT: Stance = { hip: [8, 34], lean: 4, feet: [-13, 3, 17, 0], hands: [25, 6, -14, -14], flare: 30, head: -10 };
const SMASH: Stance = { hip: [12, 20], lean: 44, feet: [-21, 0, 27, 0], hands: [24, -10, -18, 8], flare: 62, head: 16 };
const KNEEL: Stance = {
  hip: [2, 16],
  lean: 30,
  feet: [-22, 0, 20, 0],
  hands: [22, 6, -20, 10],
  weapon: 90,
  flare: 85,
  head: 18,
};
const AIM: Stance = { hip: [0, 30], lean: 2, feet: [-14, 0, 12, 0], hands: [-13, -16, 26, 0], weapon: 165, flare: 14 };
const FALLEN: Stance = {
  hip: [-6, 11],
  lean: 36,
  head: 42,
  feet: [-30, 0, -24, 0],
  hands: [24, 8, 5, -24],
  weapon: 92,
  flare: -8,
};
const CHEER: Stance = {
  hip: [0, 34],
  lean: -8,
  head: -18,
  feet: [-9, 0, 10, 0],
  hands: [-7, 25, 13, 14],
  weapon: -100,
  flare: 22,
};

/** A strike hits on the tick of its press, so its clip opens on the impact and the ribbon shows the way that it came. */
export const HERO_CLIPS = {
  idle: bob(REST),
  readyLow: bob(LOW),
  readyHigh: bob(HIGH),
  run: loop(
    0.15,
    1,
    [0, { ...RUN, hip: [3, 27], feet: [6, 0, -14, 15] }, linear],
    [0.14, { ...RUN, feet: [-17, 2, 12, 13], hands: [-20, -9, 2, -14], flare: 50 }, linear],
    [0.3, { ...RUN, hip: [3, 35], feet: [-25, 15, 25, 10], hands: [-21, -5, -8, -12], weapon: 183, flare: 34 }],
    [0.5, { ...RUN, hip: [3, 27], feet: [-14, 15, 6, 0] }, linear],
    [0.64, { ...RUN, feet: [12, 13, -17, 2], hands: [-20, -9, 15, -4], flare: 50 }, linear],
    [0.8, { ...RUN, hip: [3, 35], feet: [25, 10, -25, 15], hands: [-22, -5, 17, 2], weapon: 183, flare: 34 }],
  ),
  /** In shares of the jump. */
  jump: once(
    0.08,
    [0, AIR],
    [0.5, { ...AIR, lean: 22, feet: [-6, 17, 12, 21], hands: [-19, 2, 18, -4], weapon: 195, flare: 45, head: 10 }],
    [1, { ...AIR, lean: 0, feet: [-8, 5, 12, 0], hands: [-15, 14, 16, 10], weapon: 235, flare: 95, head: 12 }],
  ),
  dash: once(0, [
    0,
    { hip: [4, 22], lean: 62, head: 18, feet: [-30, 10, -8, 5], hands: [-24, 3, -18, -6], weapon: 184, flare: 58 },
  ]),
  strike1: once(
    0,
    [0, { ...CUT, weapon: -2, chain: 1 }],
    [0.12, { ...CUT, weapon: 6, chain: 1 }, linear],
    [0.26, { ...CUT, lean: 34, hands: [19, -15, -16, -6], weapon: 13, chain: 0.55 }, slowDown],
    [0.62, { ...LOW, hands: [2, -18, 10, -12], weapon: 60 }],
  ),
  strike2: once(
    0,
    [0, { ...LIFT, weapon: -4, chain: 1 }],
    [0.12, { ...LIFT, weapon: -14, chain: 1 }, linear],
    [0.3, { ...LIFT, lean: -12, hands: [13, 22, -14, -14], weapon: -62, chain: 0.6 }, slowDown],
    [0.62, HIGH],
  ),
  strike3: once(
    0,
    [0, { ...SMASH, weapon: 6, chain: 1 }],
    [0.08, { ...SMASH, hip: [13, 17], lean: 50, weapon: 9, chain: 1 }, slowDown],
    [0.36, { ...SMASH, weapon: 9, chain: 1, flare: 22 }],
    [0.56, { ...HIGH, hands: [14, 10, 6, -14], weapon: -60, chain: 0.25 }],
    [0.75, REST],
  ),
  slam: once(
    0,
    [0, KNEEL],
    [0.1, { ...KNEEL, hip: [2, 13], lean: 38, flare: 105 }, slowDown],
    [0.45, { ...KNEEL, flare: 25, head: 0 }],
    [0.8, { ...REST, hands: [12, 4, 8, -16], weapon: -40 }],
  ),
  shoot: once(
    0,
    [0, AIM],
    [0.06, { ...AIM, lean: -6, hands: [-13, -16, 21, 5] }, slowDown],
    [0.14, AIM],
    [0.2, { ...AIM, lean: -8, hands: [-13, -16, 20, 7] }, slowDown],
    [0.6, AIM],
    [0.9, AIM],
  ),
  /** Shaking the heat out of the gun. */
  overheat: loop(
    0.2,
    0.5,
    [0, { ...REST, hip: [0, 30], hands: [3, -4, 23, -6], head: 12 }],
    [0.25, { ...REST, hands: [3, -4, 19, 6], lean: -3, head: 6 }],
  ),
  reload: once(0.05, [0, { ...AIM, hands: [-13, -16, 16, 20], head: -12, lean: -6 }], [0.5, AIM]),
  hitstun: once(
    0,
    [
      0,
      { hip: [-4, 30], lean: -30, head: -34, feet: [-8, 0, 17, 9], hands: [10, -12, 20, 8], weapon: 110, flare: -25 },
    ],
    [0.36, { hip: [-5, 25], lean: 10, head: 18, feet: [-18, 0, 12, 0], hands: [-12, -16, 12, -12], weapon: 160 }],
  ),
  down: loop(0.5, 4, [0, FALLEN], [2, { ...FALLEN, lean: 42, head: 52 }]),
  /** In shares of the revival. */
  revive: once(
    0.3,
    [0, FALLEN],
    [1, { ...FALLEN, hip: [-4, 21], lean: 14, head: -6, feet: [-22, 0, 12, 0], hands: [22, -4, 8, -16] }],
  ),
  victory: loop(
    0.4,
    1,
    [0, { ...CHEER, hip: [0, 28], hands: [-9, 19, 14, 4], head: -4, weapon: -108, flare: 6 }, speedUp],
    [0.5, { ...CHEER, hip: [0, 42], feet: [-8, 8, 10, 14] }, slowDown],
  ),
} as const satisfies Record<string, Clip>;
