import { bob, moveClips, once, walk, type EnemyClips, type PoseSpec } from "../../../../client/render/look-api.ts";

const STAND: PoseSpec = { hip: [0, 46], lean: 2, feet: [-7, 0, 9, 0], hands: [8, -20, 17, -9], weapon: -32, flare: 0 };
/** The gun is level with the bolt's flight. */
const LEVEL: PoseSpec = {
  hip: [-8, 31],
  lean: 14,
  head: 8,
  feet: [-20, 0, 15, 0],
  hands: [4, -22, 16, -19],
  flare: 14,
};

export const RANGED_CLIPS: EnemyClips = {
  idle: bob({ ...STAND, hip: [0, 41], lean: 7, head: 9, weapon: -27, flare: 10 }, STAND),
  walk: walk({ ...STAND, hip: [0, 44], lean: 10, flare: 14 }, 40, 17),
  stride: 90,
  air: once(0.1, [
    0,
    { ...STAND, lean: -18, head: -12, feet: [14, 20, 26, 12], hands: [4, -6, 14, 10], weapon: -62, flare: 55 },
  ]),
  moves: {
    bolt: moveClips({ ...LEVEL, hip: [-5, 35], weapon: -10 }, { ...LEVEL, lean: 18 }, LEVEL, {
      ...LEVEL,
      hip: [-11, 31],
      lean: 6,
      head: -4,
      hands: [-2, -22, 12, -19],
      flare: 0,
    }),
  },
};
