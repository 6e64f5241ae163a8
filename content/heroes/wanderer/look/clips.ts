import {
  linear,
  loop,
  once,
  slowDown,
  speedUp,
  type Clip,
  type HeroClips,
  type PoseSpec,
} from "../../../../client/render/look-api.ts";

/** The anchor rests on the shoulder, and between the strikes of a chain it is already drawn back for the next. */
const REST: PoseSpec = { hip: [0, 33], lean: 3, feet: [-10, 0, 11, 0], hands: [-17, 4, 9, -20], weapon: -149 };
const LOW: PoseSpec = { hip: [-2, 28], lean: 16, feet: [-15, 0, 13, 0], hands: [-20, -15, 15, -10], weapon: 176 };
const HIGH: PoseSpec = { hip: [-3, 31], lean: -9, feet: [-14, 0, 14, 0], hands: [-10, 24, 19, -8], weapon: -122 };
const RUN: PoseSpec = {
  hip: [3, 30],
  lean: 24,
  feet: [0, 0, 0, 0],
  hands: [-21, -15, 12, -10],
  weapon: 172,
  flare: 20,
};
const AIR: PoseSpec = { hip: [0, 33], lean: 6, feet: [-9, 0, 8, 14], hands: [-17, -18, 20, 2], weapon: 135 };
const DASH: PoseSpec = { hip: [4, 25], lean: 64, feet: [-28, 12, -8, 8], hands: [-26, -2, -18, -8], weapon: 180 };
const CUT: PoseSpec = { hip: [9, 25], lean: 27, feet: [-18, 0, 24, 0], hands: [26, -4, -16, -10], flare: 40, chain: 1 };
const LIFT: PoseSpec = { hip: [8, 34], lean: 4, feet: [-13, 3, 17, 0], hands: [26, 1, -14, -14], flare: 30, chain: 1 };
const SMASH: PoseSpec = {
  hip: [12, 20],
  lean: 44,
  feet: [-21, 0, 27, 0],
  hands: [24, -10, -18, 8],
  flare: 62,
  chain: 1,
};
const KNEEL: PoseSpec = {
  hip: [-8, 21],
  lean: 30,
  feet: [-30, 0, 12, 0],
  hands: [26, -3, 22, 0],
  weapon: 72,
  flare: 85,
};
const AIM: PoseSpec = { hip: [0, 30], feet: [-14, 0, 12, 0], hands: [-15, -16, 26, 0], weapon: 168, flare: 14, gun: 1 };
const REEL: PoseSpec = { hip: [-4, 30], lean: -30, feet: [-8, 0, 17, 9], hands: [-14, -6, 22, 8], weapon: 165 };
const FALLEN: PoseSpec = { hip: [-16, 8], lean: 78, feet: [-47, 3, -44, 6], hands: [24, -6, 22, -4], weapon: -22 };
const CHEER: PoseSpec = { hip: [0, 34], lean: -8, feet: [-9, 0, 10, 0], hands: [23, 12, -10, -16], weapon: -52 };

/** An idle loop that is lowest on the beat, as a dancer is. */
function bob(stance: PoseSpec): Clip {
  const { hip, lean = 0, weapon = 0 } = stance;
  const dip: PoseSpec = {
    ...stance,
    hip: [hip[0], hip[1] - 5],
    lean: lean + 4,
    weapon: weapon - 8,
    head: 7,
    flare: 10,
  };
  return loop(0.35, 1, [0, dip, speedUp], [0.55, stance]);
}

/**
 * A strike hits on the tick of its press, so its clip opens on the impact, and its trail shows the way that it came.
 */
export const HERO_CLIPS = {
  idle: bob(REST),
  readyLow: bob(LOW),
  readyHigh: bob(HIGH),
  run: loop(
    0.15,
    1,
    [0, { ...RUN, hip: [3, 27], feet: [6, 0, -14, 15], head: 6 }, linear],
    [0.14, { ...RUN, feet: [-17, 2, 12, 13], hands: [-21, -15, 2, -16], flare: 30 }, linear],
    [0.3, { ...RUN, hip: [3, 36], feet: [-25, 15, 25, 10], hands: [-21, -13, -8, -14], weapon: 163, flare: 12 }],
    [0.5, { ...RUN, hip: [3, 27], feet: [-14, 15, 6, 0], head: 6 }, linear],
    [0.64, { ...RUN, feet: [12, 13, -17, 2], hands: [-21, -15, 16, -8], flare: 30 }, linear],
    [0.8, { ...RUN, hip: [3, 36], feet: [25, 10, -25, 15], hands: [-22, -13, 18, -3], weapon: 163, flare: 12 }],
  ),
  /** In shares of the jump. */
  jump: once(
    0.08,
    [0, AIR],
    [0.5, { ...AIR, lean: 22, feet: [-6, 17, 12, 21], hands: [-23, -6, 18, -8], weapon: 180, flare: 35, head: 10 }],
    [1, { ...AIR, lean: 0, feet: [-8, 5, 12, 0], hands: [-19, 16, 22, 2], weapon: 232, flare: 60, head: 12 }],
  ),
  land: once(
    0.04,
    [0, { ...LOW, hip: [0, 21], lean: 22, head: 16, weapon: 200, flare: 50 }],
    [0.2, { ...LOW, weapon: 195 }],
  ),
  dash: once(0, [0, { ...DASH, head: 14, flare: 50, chain: 0.16 }]),
  strike1: once(
    0,
    [0, { ...CUT, weapon: -2 }],
    [0.12, { ...CUT, weapon: 6 }, linear],
    [0.26, { ...CUT, lean: 34, hands: [19, -15, -16, -6], weapon: 10, chain: 0.6 }, slowDown],
    [0.5, { ...LOW, hands: [10, -12, 10, -12], weapon: 30 }, speedUp],
  ),
  strike2: once(
    0,
    [0, { ...LIFT, weapon: -4, head: -8 }],
    [0.12, { ...LIFT, weapon: -14, head: -12 }, linear],
    [0.3, { ...LIFT, lean: -12, hands: [18, 18, -14, -14], weapon: -58, chain: 0.6, head: -18 }, slowDown],
    [0.62, HIGH],
  ),
  strike3: once(
    0,
    [0, { ...SMASH, weapon: 6, head: 14 }],
    [0.08, { ...SMASH, hip: [13, 17], lean: 50, weapon: 9, head: 20 }, slowDown],
    [0.36, { ...SMASH, weapon: 9, flare: 22 }],
    [0.56, { ...HIGH, hands: [14, 16, 6, -14], weapon: -60, chain: 0.3 }],
    [0.75, REST],
  ),
  slam: once(
    0,
    [0, { ...KNEEL, head: 14 }],
    [0.1, { ...KNEEL, hip: [-8, 16], lean: 36, flare: 105, head: 20 }, slowDown],
    [0.45, { ...KNEEL, flare: 25 }],
    [0.7, { ...HIGH, hands: [14, 16, 8, -16], weapon: -60 }],
  ),
  shoot: once(
    0,
    [0, AIM],
    [0.06, { ...AIM, lean: -6, hands: [-15, -16, 24, 1] }, slowDown],
    [0.14, AIM],
    [0.2, { ...AIM, lean: -8, hands: [-15, -16, 23, 3] }, slowDown],
    [0.6, AIM],
    [0.9, AIM],
  ),
  /** Shaking the heat out of the gun. */
  overheat: loop(
    0.2,
    0.5,
    [0, { ...AIM, hands: [-15, -16, 24, -8], head: 12, lean: 4 }],
    [0.25, { ...AIM, hip: [0, 32], hands: [-15, -16, 23, 3], lean: -3, head: 6 }],
  ),
  reload: once(0.05, [0, { ...AIM, hands: [-15, -16, 20, 14], head: -12, lean: -6 }], [0.5, AIM]),
  hitstun: once(0, [0, { ...REEL, head: -34, flare: -25 }], [0.36, { ...LOW, hip: [-5, 25], head: 18 }]),
  down: loop(0.45, 4, [0, { ...FALLEN, head: 72, flare: 38 }], [2, { ...FALLEN, lean: 74, head: 62, flare: 42 }]),
  /** In shares of the revival. */
  revive: once(
    0.3,
    [0, { ...FALLEN, head: 50, flare: 38 }],
    [0.45, { ...FALLEN, hip: [-14, 17], lean: 62, feet: [-38, 2, -32, 2], hands: [12, -22, 8, -22], head: 22 }],
    [1, { ...KNEEL, lean: 16, flare: 5, head: -6 }],
  ),
  victory: loop(
    0.4,
    1,
    [0, { ...CHEER, hip: [0, 28], hands: [22, 2, -8, -18], head: -4, weapon: -40, flare: 6 }, speedUp],
    [0.5, { ...CHEER, hip: [0, 44], feet: [-8, 10, 10, 17], head: -18, flare: 24, chain: 0.2 }, slowDown],
  ),
} as const satisfies HeroClips;
