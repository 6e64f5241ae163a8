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

/** The clock's weight keeps the clockmaker stooped. */
const REST: PoseSpec = { hip: [0, 29], lean: 12, feet: [-9, 0, 10, 0], hands: [22, 4, 6, -18], weapon: 90 };
const LOW: PoseSpec = { hip: [-2, 25], lean: 22, feet: [-14, 0, 12, 0], hands: [-14, -16, 16, -8], weapon: 168 };
const HIGH: PoseSpec = { hip: [-2, 29], lean: 2, feet: [-13, 0, 13, 0], hands: [10, 22, 16, -10], weapon: -75 };
const SWING: PoseSpec = {
  hip: [7, 24],
  lean: 26,
  feet: [-16, 0, 21, 0],
  hands: [25, -4, -10, -14],
  chain: 1,
  flare: 20,
};
const BACKSWING: PoseSpec = {
  hip: [5, 29],
  lean: 4,
  feet: [-12, 3, 15, 0],
  hands: [25, 3, -8, -16],
  chain: 1,
  weapon: -8,
};
const TOLL: PoseSpec = { ...SWING, hip: [9, 19], lean: 42, hands: [24, -6, 14, -12], weapon: 7, head: 12 };
const CROUCH: PoseSpec = {
  hip: [-4, 15],
  lean: 34,
  feet: [-19, 0, 13, 0],
  hands: [20, 8, 20, -12],
  weapon: 62,
  flare: 60,
};

export const CLIPS: HeroClips = {
  ...clipsOfStances({
    rest: REST,
    low: LOW,
    high: HIGH,
    run: { hip: [2, 27], lean: 28, feet: [0, 0, 0, 0], hands: [-12, -15, 15, -8], weapon: 165, flare: 14 },
    air: { hip: [0, 30], lean: 20, feet: [-14, 8, 13, 16], hands: [14, 10, 20, 8], weapon: 120, flare: 40, head: -10 },
    aim: { hip: [0, 27], lean: 8, feet: [-13, 0, 11, 0], hands: [-6, -16, 26, 0], weapon: 150, gun: 1 },
    reel: { hip: [-3, 28], lean: -22, feet: [-9, 0, 17, 11], hands: [14, 12, 20, 12], weapon: 30, head: -26 },
    fallen: {
      hip: [-16, 8],
      lean: 80,
      feet: [-42, 2, -38, 8],
      hands: [22, -6, 20, -6],
      weapon: -4,
      head: 70,
      flare: 60,
    },
    gait: { stride: 19, lift: 11, bounce: 2 },
  }),
  // The pendulum reaches one end of its swing on each beat.
  idle: loop(
    0.35,
    2,
    [0, { ...sunk(REST, 3), weapon: 66 }],
    [0.5, REST, speedUp],
    [1, { ...sunk(REST, 3), weapon: 110 }, slowDown],
    [1.5, REST, speedUp],
  ),
  dash: once(0, [
    0,
    { hip: [2, 20], lean: 52, feet: [-22, 4, 16, 0], hands: [-18, -10, 20, -2], weapon: 180, flare: 50 },
  ]),
  strike1: once(
    0,
    [0, SWING],
    [0.14, { ...SWING, weapon: 7 }, linear],
    [0.5, { ...LOW, hands: [6, -14, 12, -10], weapon: 110 }, speedUp],
  ),
  strike2: once(0, [0, BACKSWING], [0.28, { ...BACKSWING, weapon: -48, chain: 0.5, head: -14 }, slowDown], [0.6, HIGH]),
  strike3: once(0, [0, TOLL], [0.09, sunk(TOLL, 3), slowDown], [0.38, TOLL], [0.75, REST]),
  slam: once(0, [0, CROUCH], [0.1, sunk(CROUCH, 3), slowDown], [0.45, CROUCH], [0.7, REST]),
  victory: loop(
    0.4,
    2,
    [0, { ...sunk(HIGH, 4), weapon: -110 }, speedUp],
    [1, { ...HIGH, feet: [-8, 0, 16, 12], weapon: -40, head: -14 }],
  ),
};
