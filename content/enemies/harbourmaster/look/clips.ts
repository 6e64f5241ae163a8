import {
  bob,
  loop,
  moveClips,
  once,
  slowDown,
  speedUp,
  walk,
  type EnemyClips,
  type PoseSpec,
} from "../../../../client/render/look-api.ts";

/** She leans on the anchor, whose crown rests on the ground. */
const WATCH: PoseSpec = {
  hip: [0, 116],
  lean: -2,
  feet: [-22, 0, 26, 0],
  hands: [66, -26, 10, -74],
  weapon: 80,
  flare: 6,
};
const KNEEL: PoseSpec = {
  hip: [-14, 60],
  lean: 20,
  head: 30,
  feet: [-74, 0, 34, 0],
  hands: [64, 26, 44, 10],
  weapon: 84,
};
const SHOULDERED: PoseSpec = {
  hip: [-18, 104],
  lean: -14,
  feet: [-54, 0, 40, 0],
  hands: [-30, 46, 50, -20],
  weapon: -160,
  flare: -10,
};
const SWUNG: PoseSpec = {
  hip: [30, 84],
  lean: 28,
  head: -8,
  feet: [-46, 0, 88, 0],
  hands: [84, -24, -40, -50],
  weapon: 8,
  flare: 44,
};
const RAISED: PoseSpec = {
  hip: [0, 122],
  lean: -8,
  head: -18,
  feet: [-20, 0, 24, 6],
  hands: [16, 84, 30, 70],
  weapon: -88,
  flare: 10,
};
const PLANTED: PoseSpec = {
  hip: [0, 68],
  lean: 26,
  head: 12,
  feet: [-66, 0, 60, 0],
  hands: [70, 8, 44, -10],
  weapon: 86,
  flare: 36,
};
const REACHING: PoseSpec = { ...WATCH, hip: [0, 120], lean: -12, head: -28, hands: [66, -26, 14, 86], flare: 16 };
const PULLED: PoseSpec = {
  ...WATCH,
  hip: [0, 92],
  lean: 16,
  head: 8,
  feet: [-42, 0, 44, 0],
  hands: [60, 4, 30, -60],
  flare: 30,
};
const TRAILED: PoseSpec = {
  hip: [-14, 88],
  lean: 18,
  feet: [-60, 0, 46, 0],
  hands: [-58, -52, 60, -16],
  weapon: 164,
  flare: 10,
};
const SCOOPED: PoseSpec = {
  hip: [18, 108],
  lean: -8,
  head: -14,
  feet: [-40, 8, 56, 0],
  hands: [76, 30, -30, -60],
  weapon: -46,
  flare: 34,
};
const LEVELLED: PoseSpec = {
  hip: [-10, 78],
  lean: 22,
  feet: [-70, 0, 52, 0],
  hands: [30, -78, 70, -40],
  weapon: 16,
  flare: 26,
};
const HAULING: PoseSpec = {
  hip: [-34, 78],
  lean: -34,
  head: 14,
  feet: [-60, 0, 58, 0],
  hands: [80, 14, 52, 8],
  weapon: 38,
  flare: -14,
};
const ALOFT: PoseSpec = {
  hip: [0, 112],
  lean: 10,
  head: -10,
  feet: [-40, 30, 30, 60],
  hands: [-30, 50, 64, 20],
  weapon: -150,
  flare: 50,
};
const OPEN: PoseSpec = {
  hip: [0, 118],
  lean: -12,
  head: -30,
  feet: [-30, 0, 30, 0],
  hands: [-82, 24, 84, 26],
  weapon: -128,
  flare: 46,
};

export const CLIPS: EnemyClips = {
  idle: bob({ ...WATCH, hip: [0, 110], lean: 1, head: 5, hands: [64, -18, 10, -72], flare: 14 }, WATCH),
  walk: walk(TRAILED, 80, 20),
  stride: 160,
  moves: {
    anchorSweep: moveClips(SHOULDERED, { ...SHOULDERED, hip: [-30, 94], lean: -26, weapon: -192 }, SWUNG, {
      ...SWUNG,
      lean: 36,
      weapon: 30,
    }),
    chainDrag: moveClips(
      { ...RAISED, weapon: -40 },
      { ...RAISED, hip: [0, 150], feet: [-24, 40, 30, 56], weapon: 50 },
      PLANTED,
      { ...PLANTED, hip: [0, 58] },
    ),
    linkDrop: moveClips(REACHING, { ...REACHING, lean: -20, hands: [68, -30, 0, 88] }, PULLED, {
      ...PULLED,
      hip: [0, 82],
      lean: 24,
    }),
    timeShards: moveClips({ ...LEVELLED, hip: [-20, 92], weapon: 40 }, LEVELLED, LEVELLED, {
      ...LEVELLED,
      hip: [-30, 82],
      lean: 10,
    }),
    bore: moveClips(TRAILED, { ...TRAILED, hip: [-26, 74], lean: 30, weapon: 150 }, SCOOPED, {
      ...SCOOPED,
      lean: -18,
      weapon: -84,
    }),
    flood: moveClips(KNEEL, { ...KNEEL, hip: [-10, 50], lean: 34 }, OPEN, { ...OPEN, lean: -22, flare: 60 }),
  },
  tell: once(
    0.3,
    [0, HAULING],
    [0.45, { ...HAULING, hip: [-44, 70], lean: -44 }],
    [0.5, HAULING],
    [1, { ...HAULING, hip: [-48, 66], lean: -48 }],
  ),
  dormant: once(0.5, [0, KNEEL]),
  cast: loop(0.5, 2, [0, RAISED], [1, { ...RAISED, hip: [0, 128], feet: [-16, 10, 20, 18], flare: 34 }]),
  air: once(0.2, [0, ALOFT]),
  leap: once(0.2, [0, PLANTED], [0.2, ALOFT, slowDown], [0.85, { ...ALOFT, weapon: -40 }], [1, PLANTED, speedUp]),
  landing: once(0, [0, PLANTED], [0.3, PLANTED]),
  dash: once(0.15, [0, { ...TRAILED, lean: 36, feet: [-74, 14, 50, 4], flare: 60 }]),
  stagger: once(
    0,
    [0, { ...SWUNG, lean: 46, head: 20, weapon: 40 }],
    [0.5, { ...KNEEL, lean: 40 }, slowDown],
    [1, { ...KNEEL, lean: 34 }],
  ),
};
