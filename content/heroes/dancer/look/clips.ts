import {
  clipsOfStances,
  loop,
  once,
  slowDown,
  speedUp,
  sunk,
  type HeroClips,
  type PoseSpec,
} from "../../../../client/render/look-api.ts";

const REST: PoseSpec = { hip: [0, 40], lean: -4, feet: [-3, 0, 12, 3], hands: [-20, 8, 18, -10], weapon: -140 };
const LOW: PoseSpec = {
  hip: [-2, 33],
  lean: 14,
  feet: [-22, 0, 10, 0],
  hands: [-23, -8, 18, 8],
  weapon: 170,
  flare: 14,
};
const HIGH: PoseSpec = { hip: [0, 41], lean: -10, feet: [0, 0, 12, 20], hands: [-12, 22, 22, -4], weapon: -110 };
const LUNGE: PoseSpec = {
  hip: [9, 27],
  lean: 20,
  feet: [-25, 0, 26, 0],
  hands: [26, -2, -22, 10],
  chain: 1,
  flare: 30,
};
const ARABESQUE: PoseSpec = {
  hip: [6, 40],
  lean: 42,
  feet: [-31, 42, 8, 0],
  hands: [26, 3, -20, 14],
  chain: 1,
  flare: 50,
  head: -8,
};
const KICK: PoseSpec = {
  hip: [5, 41],
  lean: -24,
  feet: [36, 60, 3, 0],
  hands: [26, -3, -20, 8],
  chain: 1,
  flare: -50,
  weapon: 6,
};
const SPLITS: PoseSpec = {
  hip: [0, 12],
  lean: -6,
  feet: [-36, 0, 36, 0],
  hands: [-22, 14, 22, 14],
  weapon: -150,
  head: -16,
};
const JETE: PoseSpec = {
  hip: [2, 36],
  lean: 24,
  feet: [-35, 30, 38, 30],
  hands: [-25, 4, 24, 8],
  weapon: 180,
  flare: 50,
};

/** A strike's clip is over within half a beat, when the next may come. */
export const CLIPS: HeroClips = {
  ...clipsOfStances({
    rest: REST,
    low: LOW,
    high: HIGH,
    run: { hip: [3, 36], lean: 20, feet: [0, 0, 0, 0], hands: [-24, -4, -20, -10], weapon: 180, flare: 34 },
    air: { hip: [0, 41], lean: -6, feet: [-2, 2, 8, 22], hands: [-14, 20, 16, 18], weapon: -120, flare: 10 },
    aim: { hip: [0, 39], lean: -5, feet: [-12, 0, 9, 0], hands: [-16, 16, 26, 0], weapon: -125, gun: 1 },
    reel: {
      hip: [-5, 37],
      lean: -38,
      feet: [-6, 0, 22, 14],
      hands: [-18, -10, 18, 16],
      weapon: 150,
      head: -36,
      flare: -30,
    },
    fallen: {
      hip: [-14, 8],
      lean: 74,
      feet: [-50, 1, -42, 4],
      hands: [24, -7, 20, -8],
      weapon: -20,
      head: 76,
      flare: 90,
    },
    gait: { stride: 28, lift: 17, bounce: 4 },
  }),
  // The dancer dips on the half-beat too.
  idle: loop(
    0.3,
    1,
    [0, sunk(REST, 5), speedUp],
    [0.25, REST],
    [0.5, { ...sunk(REST, 3), weapon: -112, hands: [-17, 13, 20, -5] }, speedUp],
    [0.75, REST],
  ),
  dash: once(0, [0, JETE]),
  strike1: once(
    0,
    [0, LUNGE],
    [0.14, { ...LUNGE, weapon: 5 }],
    [0.42, { ...LOW, hands: [8, -12, 10, 10], weapon: 40 }, speedUp],
  ),
  strike2: once(0, [0, ARABESQUE], [0.14, { ...ARABESQUE, weapon: -10 }], [0.42, HIGH, speedUp]),
  strike3: once(0, [0, KICK], [0.18, { ...KICK, lean: -32, chain: 0.7 }, slowDown], [0.46, { ...REST, weapon: -100 }]),
  slam: once(0, [0, SPLITS], [0.24, sunk(SPLITS, 2), slowDown], [0.48, HIGH]),
  victory: loop(
    0.4,
    2,
    [0, HIGH],
    [0.5, sunk(HIGH, 4), speedUp],
    [1, { ...ARABESQUE, chain: 0, weapon: -30 }],
    [1.5, sunk(REST, 6)],
  ),
};
