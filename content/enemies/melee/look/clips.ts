import {
  bob,
  loop,
  moveClips,
  once,
  walk,
  type EnemyClips,
  type PoseSpec,
} from "../../../../client/render/look-api.ts";

const STAND: PoseSpec = { hip: [-3, 33], lean: 8, feet: [-15, 0, 14, 0], hands: [4, -31, 12, -30], weapon: -8 };
const RAISED: PoseSpec = {
  hip: [-6, 33],
  lean: -10,
  head: -6,
  feet: [-18, 0, 17, 0],
  hands: [-8, 30, 26, -10],
  weapon: -125,
};
const CHOP: PoseSpec = {
  hip: [14, 26],
  lean: 32,
  head: 14,
  feet: [-14, 0, 32, 0],
  hands: [37, -12, -10, -24],
  weapon: 14,
};
const SPENT: PoseSpec = {
  hip: [-8, 27],
  lean: 40,
  head: 38,
  feet: [-18, 0, 12, 0],
  hands: [6, -36, 2, -34],
  weapon: 10,
};

export const MELEE_CLIPS: EnemyClips = {
  idle: bob({ ...STAND, hip: [-3, 28], lean: 13, head: 8, weapon: -3 }, STAND),
  walk: walk({ ...STAND, lean: 14, weapon: -14 }, 36, 11),
  stride: 85,
  tell: once(
    0.45,
    [0, { ...RAISED, lean: 6, hands: [14, 2, 22, -18], weapon: -70 }],
    [1, { ...RAISED, lean: 0, hands: [8, 18, 24, -14], weapon: -95 }],
  ),
  breather: loop(0.3, 1, [0, SPENT], [0.5, { ...SPENT, hip: [-8, 30], lean: 30, head: 20 }]),
  moves: {
    swing: moveClips(
      RAISED,
      { ...RAISED, hip: [-10, 34], lean: -24, feet: [-18, 0, 14, 9], hands: [-18, 31, 30, 2], weapon: -162 },
      CHOP,
      { ...CHOP, hip: [16, 22], lean: 40, head: 24, weapon: 13 },
    ),
  },
};
