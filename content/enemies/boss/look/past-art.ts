import {
  arm,
  around,
  attach,
  box,
  flat,
  INK,
  leg,
  line,
  oval,
  part,
  solid,
  spike,
  taper,
  type Proportions,
  type Skin,
} from "../../../../client/render/look-api.ts";

/** The boss in the Past: a temple guardian with a bell for a chest, eaves for shoulders and a dial at its back. */

const BRONZE = "#3f6f68";
const IRON = "#2f2a3c";
const LACQUER = "#a3283a";
const GOLD = "#e8b04a";
const IVORY = "#f4e6c8";

export const BOSS_BUILD: Proportions = {
  height: 252,
  leg: 46,
  arm: 46,
  knees: 1,
  ankle: 12,
  neck: [14, -106],
  nearShoulder: [-34, -86],
  farShoulder: [38, -86],
};

const dial = part(
  solid(
    around(12, (x, y, degrees) => spike(x, y, degrees, degrees % 90 === 0 ? 24 : 13, 6), 62),
    GOLD,
    2,
  ),
  solid(`${oval(0, 0, 64)} ${oval(0, 0, 56)}`, GOLD, 2.5),
);
const helm = part(
  solid("M-20 -34 L-36 2 L-12 6 L18 2 L22 -34 Z", LACQUER, 5),
  line("M-26 -20 L-6 -18 M-31 -9 L-6 -6", 1.4, INK),
  solid("M-6 -26 L26 -26 L27 -6 L20 12 L6 15 L-6 0 Z", IVORY, 4),
  flat("M-4 -24 L27 -24 L27 -12 L14 -9 L-3 -13 Z M3 -2 L24 -3 L19 7 L7 8 Z", INK),
  flat(`${spike(7, 8, -95, 9, 2.4)} ${spike(19, 7, -80, 9, 2.4)} ${spike(13, -3, 90, 5, 2)}`, IVORY),
  solid("M-24 -26 C-24 -54 22 -56 25 -30 L35 -23 Q4 -28 -24 -22 Z", IRON, 5),
  solid(
    "M10 -30 C-16 -34 -30 -52 -22 -78 C-16 -56 -4 -46 11 -44 C26 -46 36 -56 40 -76 C50 -52 34 -34 10 -30 Z",
    GOLD,
    3,
  ),
  solid(oval(11, -37, 5), LACQUER, 1.5),
);
const eyes = part(flat("M0 -21 L12 -16 L10 -12.5 L2 -15 Z M17 -16 L26 -21 L25 -15 L18 -12.5 Z"));
const bell = part(
  solid("M-50 0 C-38 -20 -50 -70 -38 -96 C-24 -120 30 -120 44 -96 C54 -70 42 -20 54 0 Q2 10 -50 0 Z", BRONZE, 13),
  line("M-42 -82 Q2 -72 47 -82 M-42 -30 Q2 -20 46 -30", 2.4, GOLD),
  flat([-30, -19].flatMap((x) => [-66, -54, -42].map((y) => oval(x, y, 2.8))).join(" "), "#8fc0a8"),
  solid(oval(14, -51, 19), GOLD, 3),
  flat(oval(14, -51, 14), INK),
  solid("M-50 -12 Q2 -2 53 -12 L58 2 Q2 14 -55 2 Z", GOLD, 3),
);
const furnace = part(flat(oval(0, 0, 11.5)), line("M0 -9 L0 0 L6 4", 2.4, INK));
const tassets = part(
  solid("M-46 0 L-60 44 L-20 50 L-12 4 Z M22 4 L30 50 L62 42 L50 0 Z", LACQUER, 6),
  line("M-51 17 L-16 22 M-56 31 L-18 36 M26 22 L54 16 M28 36 L58 30", 1.4, INK),
  solid("M-12 4 L22 4 L22 46 L5 56 L-12 46 Z", IVORY, 5),
  line("M5 18 L5 44 M-1 24 L11 24 M-5 34 Q-3 44 5 44 Q13 44 15 34", 2.2, LACQUER),
);
const eaves = part(
  solid("M-22 4 L22 4 Q26 20 38 20 Q34 30 22 30 L-24 30 Q-38 30 -42 20 Q-28 20 -22 4 Z", LACQUER, 5),
  solid("M-12 -22 L12 -22 Q20 0 40 -4 Q36 10 22 10 L-24 10 Q-40 10 -46 -6 Q-22 0 -12 -22 Z", IRON, 5),
  line("M-43 -2 Q-38 8 -24 8 L22 8 Q34 8 38 -1", 2.2, GOLD),
  solid(`${box(-14, -26, 14, -21)} ${spike(0, -27, -90, 14, 4)}`, GOLD, 1.5),
);
const upperArm = part(solid(taper(46, 15, 12), IRON, 5));
const bracer = part(
  solid("M-12 -4 Q0 -12 12 -4 L18 32 L-18 32 Z", BRONZE, 6),
  solid(box(-19, 27, 19, 34), GOLD, 2),
  solid(oval(0, 46, 15, 13), IRON, 4),
);
const thigh = part(solid(taper(46, 21, 15), IRON, 6));
const greave = part(solid("M-14 0 L15 0 L19 42 L-18 42 Z", BRONZE, 6), solid(oval(4, 0, 14), GOLD, 4));
const foot = part(solid("M-20 -8 L16 -8 Q28 -4 40 -8 Q42 8 32 12 L-22 12 Z", IRON, 4), line("M-20 8 L34 8", 2, GOLD));
const glaive = part(
  solid(box(-70, -4.5, 90, 4.5), LACQUER, 2.5),
  solid(spike(-68, 0, 180, 20, 8), GOLD, 2),
  solid("M86 -9 L112 -10 L118 -24 L128 -11 Q160 -14 186 -38 C184 6 150 34 96 24 L86 10 Z", "#625a74", 6),
  flat("M96 24 C150 34 184 6 186 -38 C174 0 144 22 93 17 Z", "#f1f0f5"),
  flat(`${oval(112, 2, 3)} ${oval(128, 2, 3)} ${oval(144, -1, 3)}`, INK),
  solid("M76 -12 L90 -16 L90 16 L76 12 Z", GOLD, 3),
);

export const BOSS_PAST: Skin = {
  proportions: BOSS_BUILD,
  attachments: [
    attach("torso", dial, "wheel", -8, -122),
    ...arm("far", upperArm, bracer),
    attach("torso", eaves, "far", 46, -94, 0.85),
    ...leg("far", thigh, greave, foot),
    ...leg("near", thigh, greave, foot),
    attach("skirt", tassets),
    attach("torso", bell),
    attach("torso", furnace, "lit", 14, -51),
    attach("head", helm),
    attach("head", eyes, "lit"),
    attach("weapon", glaive, "plain", -22, 0, 0.92),
    ...arm("near", upperArm, bracer),
    attach("torso", eaves, "plain", -42, -94),
  ],
};
