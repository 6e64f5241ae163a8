import {
  arm,
  ASH,
  attach,
  BONE,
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

/** The melee minion is a broad-shouldered salvage diver with a cleaver. */

const COPPER = "#c9793a";

const build: Proportions = {
  height: 96,
  leg: 16,
  arm: 19,
  knees: 1,
  ankle: 5,
  neck: [13, -42],
  nearShoulder: [-9, -36],
  farShoulder: [14, -34],
};

const helmet = part(
  solid(`${spike(-7, -17, -115, 15, 4)} ${spike(3, -20, -80, 15, 4)}`, THORN, 1.5),
  solid(oval(0, -7, 15), COPPER, 4),
  solid("M-14 3 Q0 9 15 3 L16 8 Q0 15 -15 8 Z", IRON, 1.5),
  solid(oval(6, -7, 8, 9), IRON, 1),
);
const porthole = part(
  flat("M1 -11.5 L12 -8.5 Q12 -0.5 6.5 -0.5 Q0.5 -1 1 -11.5 Z"),
  line("M4.6 -11 L4.6 0 M8.6 -10 L8.6 0", 1.1, INK),
);
const cuirass = part(
  solid(`${spike(-22, -22, 190, 15, 5)} ${spike(-23, -36, 212, 18, 5.5)}`, THORN, 2),
  solid("M-13 2 C-26 -12 -31 -36 -17 -49 C-2 -57 21 -50 25 -33 C27 -20 18 -8 13 2 Z", IRON, 5),
  solid("M-3 -19 Q10 -16 21 -20 L16 -7 Q7 -4 -4 -7 Z", PLATE),
  solid("M-4 -38 L25 -36 Q27 -27 23 -20 Q9 -14 -4 -20 Z", PLATE, 3),
  solid("M-16 -5 L16 -5 L19 10 L8 8 L2 14 L-5 8 L-19 10 Z", IRON),
  solid(oval(5, -2, 4), COPPER, 1),
);
const pauldron = part(
  solid(`${spike(-9, -7, -140, 16, 4.5)} ${spike(-1, -10, -105, 17, 4.5)}`, THORN, 1.5),
  solid("M-13 4 L11 4 L10 12 Q0 15 -12 12 Z", PLATE),
  solid("M-15 4 C-17 -16 13 -17 13 4 Q0 9 -15 4 Z", PLATE, 4),
  flat(`${oval(-9, 2, 1.2)} ${oval(-1, 3.4, 1.2)} ${oval(7, 2, 1.2)}`, THORN),
);
const thickArm = part(solid(taper(19, 7, 5.5), IRON));
const gauntlet = part(solid("M-5 -2 L5 -2 L9 13 L-9 13 Z", PLATE), solid(oval(0, 18, 7.5, 7), IRON));
const thickThigh = part(solid(taper(16, 8, 6), IRON));
const greave = part(solid(taper(14, 6, 6.5), IRON), solid(oval(2, 0, 5.5), PLATE, 2));
const leadBoot = part(solid("M-8 -4 L6 -4 Q15 -2 15 5 L-9 5 Z", COPPER), line("M-8 2.6 L14 2.6", 1, INK));
const cleaver = part(
  solid("M-12 -2.4 L20 -2.4 L20 2.4 L-12 2.4 Z", "#6b4636", 1),
  solid(`${spike(28, -5, -110, 9, 4)} ${spike(42, -6, -110, 10, 4)} ${spike(56, -7, -110, 11, 4)}`, THORN, 1),
  solid("M14 -5 L66 -8 L76 -13 Q78 10 64 19 L20 13 L14 5 Z", "#625a74", 3),
  flat("M20 13 L64 19 Q78 10 76 -13 Q72 7 61 13 L19 9 Z", "#f1f0f5"),
  flat(oval(62, -1, 2.6), INK),
);

export const MELEE_STRONG: Skin = {
  proportions: build,
  attachments: [
    attach("torso", flame, "flame", -19, -40, 0.95),
    attach("torso", flame, "flame", -5, -47, 1.3),
    ...arm("far", thickArm, gauntlet),
    ...leg("far", thickThigh, greave, leadBoot),
    ...leg("near", thickThigh, greave, leadBoot),
    attach("torso", cuirass),
    attach("head", helmet),
    attach("head", porthole, "lit"),
    attach("weapon", cleaver),
    ...arm("near", thickArm, gauntlet),
    attach("torso", pauldron, "plain", -10, -37),
  ],
};

const brokenHelmet = part(
  solid("M-13 -1 C-17 -10 -12 -18 -7 -19 L-5 -12 L-1 -16 L2 -12 L5 -20 C16 -15 17 0 8 5 Q-6 9 -13 -1 Z", BONE, 3),
  flat(oval(6, -4, 6, 6.5), INK),
  line("M-5 -12 L-7 -6 L-3 -3 L-6 4", 1.1, INK),
);
const dimEye = part(flat(oval(7, -3, 2)));
const ribs = part(
  solid("M-4 2 C-22 -12 -26 -38 -10 -46 L10 -46 L10 -41 L-8 -41 C-19 -34 -16 -14 1 -2 Z", BONE, 1.5),
  solid("M-16 -35 Q-8 -40 -1 -37 L-3 -34 Q-9 -35 -16 -31 Z M-17 -25 L-8 -25 L-10 -21 L-16 -21 Z", BONE, 1),
  solid("M10 -44 Q24 -36 21 -22 L17 -25 Q18 -34 8 -40 Z", BONE, 1),
  solid("M-12 -14 Q4 -6 17 -18 L18 -13 Q4 -1 -10 -10 Z", BONE, 1),
  solid("M-10 -3 L10 -3 L11 7 L6 4 L3 13 L-2 5 L-7 10 L-11 5 Z", ASH, 1.5),
);
const thinArm = part(solid(taper(19, 2.8, 1.8), BONE, 1.2), solid(oval(0, 0, 4), ASH, 1.2));
const thinForearm = part(solid(taper(17, 2, 2.6), BONE, 1.2), solid(oval(0, 19, 4), ASH, 1.2));
const thinLeg = part(solid(taper(16, 3, 2), BONE, 1.2));
const wornBoot = part(solid("M-5 -3 L-1 -1 L3 -4 L5 0 Q12 0 12 5 L-6 5 Z", ASH, 1.5));
const chippedCleaver = part(
  solid("M-10 -1.8 L20 -1.8 L20 1.8 L-10 1.8 Z", "#7d7168", 1),
  solid(`M16 -4 L68 -6 L61 0 L66 4 L56 7 L55 13 L44 12 L40 5 L35 11 L20 9 Z ${oval(50, 1, 2.6)}`, ASH, 2),
  line("M40 5 L36 1 L38 -4", 1, INK),
);

export const MELEE_WEAK: Skin = {
  proportions: build,
  attachments: [
    ...arm("far", thinArm, thinForearm),
    ...leg("far", thinLeg, thinLeg, wornBoot),
    ...leg("near", thinLeg, thinLeg, wornBoot),
    attach("torso", ribs),
    attach("head", brokenHelmet),
    attach("head", dimEye, "lit"),
    attach("weapon", chippedCleaver),
    ...arm("near", thinArm, thinForearm),
    attach("torso", core, "core", 3, -24),
  ],
};
