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
import type { Phase } from "../../../../shared/protocol/names.ts";

const GUARD: PoseSpec = { hip: [0, 94], lean: 3, feet: [-44, 0, 42, 0], hands: [-24, -62, 34, -56], weapon: -100 };
const ASLEEP: PoseSpec = {
  hip: [-8, 62],
  lean: 16,
  head: 30,
  feet: [-76, 0, 52, 0],
  hands: [-34, -44, 26, -60],
  weapon: -92,
};
const CROUCH: PoseSpec = {
  hip: [0, 56],
  lean: 26,
  head: 12,
  feet: [-62, 0, 58, 0],
  hands: [-56, -40, 30, -78],
  weapon: -160,
  flare: 20,
};
const ALOFT: PoseSpec = {
  hip: [0, 100],
  lean: -6,
  head: -12,
  feet: [-34, 8, 40, 44],
  hands: [-34, 66, 60, 30],
  weapon: -130,
  flare: 25,
};
const OVERHEAD: PoseSpec = {
  hip: [-12, 92],
  lean: -10,
  head: -6,
  feet: [-52, 0, 48, 0],
  hands: [-20, 70, 56, -20],
  weapon: -140,
};
const CHOP: PoseSpec = {
  hip: [16, 68],
  lean: 24,
  head: 12,
  feet: [-58, 0, 72, 0],
  hands: [50, -66, -10, -70],
  weapon: 20,
  flare: 20,
};
const DRAGGED: PoseSpec = { hip: [-14, 74], lean: 16, feet: [-62, 0, 50, 0], hands: [-44, -66, 56, -30], weapon: 168 };
const UPCUT: PoseSpec = {
  hip: [22, 94],
  lean: 4,
  head: -12,
  feet: [-44, 6, 62, 0],
  hands: [88, -24, -10, -64],
  weapon: -14,
};
const STOMP: PoseSpec = {
  hip: [0, 54],
  lean: 18,
  head: 16,
  feet: [-66, 0, 66, 0],
  hands: [84, 24, 44, -20],
  weapon: 90,
  flare: 30,
};
const COILED: PoseSpec = { hip: [-26, 72], lean: -4, feet: [-70, 0, 50, 0], hands: [-56, -56, 70, -16], weapon: 4 };
const LUNGE: PoseSpec = {
  hip: [66, 58],
  lean: 40,
  head: 10,
  feet: [-14, 0, 130, 0],
  hands: [84, -50, -40, -40],
  weapon: 3,
  flare: 50,
};
const CASTING: PoseSpec = { hip: [-8, 70], lean: -8, feet: [-62, 0, 54, 0], hands: [-34, -56, 74, 26], weapon: -108 };
const REELING: PoseSpec = {
  hip: [-22, 72],
  lean: -22,
  head: -30,
  feet: [-56, 0, 44, 0],
  hands: [-40, -66, 50, -40],
  weapon: -172,
};

const HOVER: PoseSpec = { hip: [0, 116], lean: 2, feet: [-22, 14, 10, 28], hands: [-6, -76, 34, -62], weapon: 40 };
const SIGHTING: PoseSpec = {
  hip: [-16, 78],
  lean: 30,
  head: 10,
  feet: [-78, 12, -40, 6],
  hands: [18, -90, -20, -60],
  weapon: 18,
  flare: 40,
};
const BRACED: PoseSpec = {
  hip: [-10, 108],
  lean: 4,
  feet: [-50, 12, 18, 26],
  hands: [34, -78, -14, -56],
  weapon: 0,
  flare: 20,
};
const FOLDED: PoseSpec = {
  hip: [0, 128],
  lean: 12,
  head: 24,
  feet: [-14, 62, 12, 70],
  hands: [36, -20, -26, -12],
  weapon: -90,
};
const SPREAD: PoseSpec = {
  hip: [0, 116],
  lean: -6,
  head: -18,
  feet: [-26, 8, 26, 8],
  hands: [-88, -20, 88, -10],
  weapon: -190,
};

/** A move that is wound up before a flip lands after it, so either form may have to finish the other's. */
const moves: EnemyClips["moves"] = {
  combo1: moveClips(OVERHEAD, { ...OVERHEAD, lean: -20, hands: [-36, 74, 64, 0], weapon: -168 }, CHOP, {
    ...CHOP,
    hip: [20, 60],
    lean: 30,
  }),
  combo2: moveClips(DRAGGED, { ...DRAGGED, hip: [-22, 64], lean: 24, weapon: 176 }, UPCUT, {
    ...UPCUT,
    lean: -6,
    hands: [78, 30, -10, -64],
    weapon: -50,
  }),
  combo3: moveClips(
    { ...ALOFT, feet: [-40, 0, 44, 30], hands: [50, 60, 30, 50], weapon: 60 },
    { ...ALOFT, hip: [0, 140], feet: [-36, 56, 44, 72], hands: [64, 62, 30, 60], weapon: 84 },
    STOMP,
    { ...STOMP, hip: [0, 46], lean: 24 },
  ),
  thrust: moveClips(COILED, { ...COILED, hip: [-42, 60], lean: -12, hands: [-76, -40, 84, -4] }, LUNGE, {
    ...LUNGE,
    hip: [78, 54],
  }),
  stream: moveClips({ ...SIGHTING, hip: [-10, 92], weapon: 30 }, SIGHTING, SIGHTING, {
    ...SIGHTING,
    hip: [-28, 82],
    lean: 22,
  }),
  wave: moveClips(
    { ...HOVER, lean: -8, hands: [10, 60, 50, -30], weapon: -110 },
    { ...HOVER, hip: [-8, 124], lean: -16, hands: [-14, 76, 60, -10], weapon: -145 },
    BRACED,
    { ...BRACED, lean: 16, weapon: 34 },
  ),
  twoWay: moveClips(FOLDED, { ...FOLDED, hip: [0, 142], feet: [-12, 84, 12, 90], lean: 20 }, SPREAD, {
    ...SPREAD,
    hip: [0, 108],
    head: -28,
  }),
};

const either = {
  moves,
  dormant: once(0.5, [0, ASLEEP]),
  leap: once(
    0.3,
    [0, CROUCH],
    [0.12, ALOFT, slowDown],
    [0.6, { ...ALOFT, feet: [-30, 44, 40, 56], lean: 10 }],
    [0.92, { ...ALOFT, weapon: -160 }],
    [1, CROUCH, speedUp],
  ),
  landing: once(0, [0, CROUCH], [0.15, { ...CROUCH, hip: [0, 46], lean: 32 }, slowDown], [0.6, CROUCH]),
  dash: once(0.15, [0, { ...CROUCH, hip: [16, 70], lean: 38, feet: [-70, 10, 50, 4], weapon: -176, flare: 60 }]),
  cast: loop(0.2, 0.5, [0, CASTING], [0.25, { ...CASTING, hip: [-8, 76], lean: -12, hands: [-34, -52, 70, 34] }]),
  stagger: once(0, [0, { ...REELING, lean: -32 }], [0.4, REELING], [1, { ...ASLEEP, weapon: -150, head: 40 }]),
};

export const BOSS_CLIPS: Readonly<Record<Phase, EnemyClips>> = {
  past: {
    ...either,
    idle: bob({ ...GUARD, hip: [0, 86], lean: 6, head: 6, weapon: -98, flare: 6 }, GUARD),
    walk: walk({ ...GUARD, lean: 8 }, 74, 22),
    stride: 150,
    air: once(0.15, [0, { ...GUARD, lean: -8, feet: [-30, 18, 44, 34], weapon: -120, flare: -20 }]),
  },
  future: {
    ...either,
    idle: bob({ ...HOVER, hip: [0, 108], feet: [-18, 8, 12, 20], head: 6, weapon: 44, flare: 10 }, HOVER),
    walk: once(0.3, [0, { ...HOVER, lean: 14, feet: [-48, 22, -20, 26], flare: 35 }]),
    stride: 150,
    air: once(0.15, [0, { ...HOVER, lean: -14, feet: [20, 22, 44, 36], flare: -30 }]),
  },
};
