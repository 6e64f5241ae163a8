import {
  arm,
  ASH,
  attach,
  BONE,
  box,
  core,
  flame,
  flat,
  INK,
  IRON,
  leg,
  line,
  oval,
  part,
  PLATE,
  solid,
  spike,
  taper,
  THORN,
  type Proportions,
  type Skin,
} from "../../../../client/render/look-api.ts";

/** The ranged minion has a heron's legs, a lantern for a body, a wide hat and a harpoon gun. */

const STEEL = "#7c7598";

const build: Proportions = {
  height: 100,
  leg: 24,
  arm: 15,
  knees: -1,
  ankle: 2,
  neck: [3, -35],
  nearShoulder: [-7, -25],
  farShoulder: [6, -25],
};

const BEAK = "M-6 -9 L8 -9 L27 2 L6 1 Q-4 4 -6 -2 Z";

const warHat = part(
  solid(BEAK, THORN, 2),
  flat("M-6 -9 L11 -8 L9 -2 L-6 -1 Z", INK),
  solid(`${spike(-20, -11, -125, 14, 3.5)} ${spike(20, -11, -55, 14, 3.5)} ${spike(0, -20, -90, 16, 3.5)}`, THORN, 1.2),
  solid("M-33 -6 Q-12 -13 0 -24 Q12 -13 33 -6 Q0 -9 -33 -6 Z M-33 -6 Q0 -9 33 -6 Q0 -4 -33 -6 Z", PLATE, 3),
  line("M0 -22 L-11 -8 M0 -22 L11 -8", 0.9, INK),
);
const glare = part(flat("M1 -6 L10 -4.5 L8 -2 L3 -2.5 Z"));
const ironLantern = part(
  solid(box(0, -38, 5, -26), IRON, 1),
  solid("M-8 2 C-19 -6 -18 -24 -8 -30 L9 -30 C19 -24 19 -6 9 2 Z", STEEL, 4),
  solid("M-15 -21 Q0 -17 16 -21 L16 -12 L1 -6 L-15 -12 Z", PLATE),
  solid("M-10 -1 L11 -1 L8 6 L0 12 L-7 6 Z", PLATE, 2),
);
const quills = part(
  solid(`${spike(-9, 20, 140, 27, 5)} ${spike(-11, 13, 163, 27, 5)} ${spike(-9, 8, 188, 24, 4.5)}`, THORN, 1.5),
  solid("M4 3 Q-12 0 -20 12 L-16 16 L-22 27 L-13 26 L-13 38 L0 26 Z", PLATE, 3),
);
const platedThigh = part(solid(taper(24, 5.5, 2.6), STEEL, 2));
const spurredShin = part(
  solid(spike(0, 0, 215, 11, 3), THORN, 1),
  solid(taper(24, 2.6, 1.6), STEEL, 1.2),
  solid(oval(0, 0, 3.8), PLATE, 1.2),
);
const talon = part(solid("M-7 2 L-1 -3 L3 -2 L13 2 Z", THORN, 1));
const platedArm = part(solid(taper(15, 3.4, 2.6), STEEL, 1.5));
const harpoonGun = part(
  solid("M40 -1.2 L50 -1.2 L48 -6 L62 0 L48 6 L50 1.2 L40 1.2 Z", THORN, 1),
  solid("M-18 -2 L0 -4 L36 -4 L43 -7 L43 7 L36 4 L4 4 L-16 8 Z", IRON, 2),
  solid(`${box(10, -5.5, 16, 5.5)} ${box(24, -5.5, 30, 5.5)}`, PLATE, 1.2),
);

export const RANGED_STRONG: Skin = {
  proportions: build,
  attachments: [
    attach("head", flame, "flame", -11, -13, 0.8),
    attach("head", flame, "flame", 11, -13, 0.7),
    attach("head", flame, "flame", 0, -17, 1.05),
    attach("cloak", quills),
    ...arm("far", platedArm, platedArm),
    ...leg("far", platedThigh, spurredShin, talon),
    ...leg("near", platedThigh, spurredShin, talon),
    attach("torso", ironLantern),
    attach("head", warHat),
    attach("head", glare, "lit"),
    attach("weapon", harpoonGun),
    ...arm("near", platedArm, platedArm),
  ],
};

const tornHat = part(
  solid("M-5 -9 L8 -9 L21 3 L5 1 Q-4 4 -5 -2 Z", BONE, 1.5),
  flat(oval(4, -4, 3.4, 3), INK),
  solid("M-28 -1 Q-12 -12 -1 -21 L4 -17 L3 -11 L9 -14 L27 -5 L19 -6 L15 -8 L-10 -7 L-15 -9 L-18 -4 Z", BONE, 2),
  line("M-2 -19 L-7 -13 L-4 -11 L-7 -7", 1, INK),
);
const dimEye = part(flat(oval(4.6, -4, 1.6)));
const bareLantern = part(
  solid(box(1.5, -38, 4, -28), ASH, 1),
  solid("M-7 1 C-20 -6 -19 -24 -7 -30 L-5 -28 C-15 -22 -15 -8 -5 -2 Z", BONE, 1),
  solid("M8 -30 Q17 -26 17 -16 L14 -19 Q13 -25 6 -28 Z M8 1 Q15 -3 16 -10 L13 -8 Q11 -4 6 -2 Z", BONE, 1),
  solid(`${box(-8, -32, 9, -28)} M-8 -2 L9 -2 L8 3 L4 2 L2 10 L-2 3 L-7 6 Z`, ASH, 1.2),
);
const rag = part(solid("M0 4 Q-12 3 -18 14 L-20 29 L-16 23 L-14 27 L-13 14 Z", ASH, 1.5));
const stilt = part(solid(taper(24, 2, 1.3), BONE, 1), solid(oval(0, 0, 2.6), ASH, 1));
const toe = part(solid("M-5 2 L0 -2 L10 2 Z", ASH, 1));
const twig = part(solid(taper(15, 1.7, 1.4), BONE, 1));
const splitGun = part(
  solid("M-15 -1 L0 -2.6 L44 -2.6 L49 -5 L46 0 L50 4 L42 2.6 L28 2.6 L25 -0.5 L22 2.6 L3 2.6 L-14 5 Z", ASH, 1.4),
);

export const RANGED_WEAK: Skin = {
  proportions: build,
  attachments: [
    attach("cloak", rag),
    ...arm("far", twig, twig),
    ...leg("far", stilt, stilt, toe),
    ...leg("near", stilt, stilt, toe),
    attach("torso", bareLantern),
    attach("head", tornHat),
    attach("head", dimEye, "lit"),
    attach("weapon", splitGun),
    ...arm("near", twig, twig),
    attach("torso", core, "core", 1, -16),
  ],
};
