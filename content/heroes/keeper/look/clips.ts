import {
  clipsOfStances,
  linear,
  loop,
  once,
  slowDown,
  speedUp,
  sunk,
  type HeroClips,
  type PoseSpec,
} from "../../../../client/render/look-api.ts";

/** The near hand holds the lantern's staff, and the far one the shield. */
const REST: PoseSpec = { hip: [0, 29], lean: 4, feet: [-14, 0, 13, 0], hands: [-16, -10, 17, -13], weapon: -100 };
const LOW: PoseSpec = { hip: [-2, 25], lean: 12, feet: [-18, 0, 15, 0], hands: [-18, -14, 19, -8], weapon: -175 };
const HIGH: PoseSpec = { hip: [-3, 28], lean: -6, feet: [-16, 0, 16, 0], hands: [-14, 16, 20, -10], weapon: -130 };
const BRACE: PoseSpec = {
  hip: [3, 20],
  lean: 26,
  feet: [-25, 0, 19, 0],
  hands: [-16, -10, 23, -3],
  weapon: -165,
  head: 8,
};
const THRUST: PoseSpec = {
  hip: [9, 24],
  lean: 20,
  feet: [-17, 0, 25, 0],
  hands: [26, -6, -4, -16],
  chain: 1,
  flare: 20,
};
const HEAVE: PoseSpec = {
  hip: [7, 29],
  lean: 0,
  feet: [-15, 2, 19, 0],
  hands: [25, 2, -2, -18],
  chain: 1,
  weapon: -12,
};
const CRUSH: PoseSpec = { ...THRUST, hip: [11, 19], lean: 38, hands: [25, -8, -10, -10], weapon: 10, head: 14 };
const PLANT: PoseSpec = {
  hip: [-2, 16],
  lean: 22,
  feet: [-26, 0, 15, 0],
  hands: [-8, 22, 21, -6],
  weapon: -88,
  flare: 50,
};
const BEACON: PoseSpec = {
  hip: [0, 30],
  lean: -5,
  feet: [-14, 0, 14, 0],
  hands: [-10, 23, 18, -14],
  weapon: -90,
  head: -12,
};

export const CLIPS: HeroClips = {
  ...clipsOfStances({
    rest: REST,
    low: LOW,
    high: HIGH,
    run: { hip: [2, 27], lean: 15, feet: [0, 0, 0, 0], hands: [-15, -12, 19, -8], weapon: -140, flare: 12 },
    air: { hip: [0, 30], lean: 10, feet: [-9, 12, 11, 15], hands: [-19, 2, 19, -2], weapon: -150, flare: 30 },
    aim: { hip: [0, 27], lean: 4, feet: [-17, 0, 14, 0], hands: [-16, -12, 26, 0], weapon: -105, gun: 1 },
    reel: { hip: [-4, 27], lean: -18, feet: [-18, 0, 13, 5], hands: [-18, -4, 15, 2], weapon: -140, head: -20 },
    fallen: { hip: [-12, 12], lean: 62, feet: [-37, 1, -33, 2], hands: [12, -20, 16, 6], weapon: -4, head: 58 },
    gait: { stride: 17, lift: 9, bounce: 2 },
  }),
  dash: once(0, [0, BRACE]),
  strike1: once(
    0,
    [0, THRUST],
    [0.16, { ...THRUST, weapon: 4 }, linear],
    [0.5, { ...LOW, hands: [6, -14, 17, -9], weapon: -20 }],
  ),
  strike2: once(
    0,
    [0, HEAVE],
    [0.3, { ...HEAVE, lean: -10, hands: [17, 17, 6, -16], weapon: -62, chain: 0.4 }, slowDown],
    [0.62, HIGH],
  ),
  strike3: once(0, [0, CRUSH], [0.1, sunk(CRUSH, 3), slowDown], [0.42, CRUSH], [0.75, REST]),
  slam: once(0, [0, PLANT], [0.1, sunk(PLANT, 3), slowDown], [0.5, PLANT], [0.75, REST]),
  victory: loop(0.4, 2, [0, { ...sunk(BEACON, 3), weapon: -112 }, speedUp], [1, { ...BEACON, weapon: -68 }]),
};
