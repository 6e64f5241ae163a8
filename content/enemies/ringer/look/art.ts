import {
  box,
  flat,
  INK,
  line,
  oval,
  part,
  shape,
  solid,
  taper,
  type Part,
} from "../../../../client/render/look-api.ts";
import { BELL_METALS, bellPart } from "../../../attacks/swinging-bell/look/art.ts";

const PAST = { robe: "#a82c30", cowl: "#3a2a3c", skin: "#d8a078", beard: "#ece4d4", ...BELL_METALS.past };
const FUTURE = { robe: "#22163c", cowl: "#7a2ce0", skin: "#c8c4e4", beard: "#ff6aa0", ...BELL_METALS.future };

type PartName = "leg" | "skirt" | "trunk" | "yoke" | "head" | "arm" | "bell" | "handbell";

/** The trunk's origin is at his hips, the head's at his neck, and the yoke's between his shoulders. */
const partsOf = (colours: typeof PAST): Record<PartName, Part> => {
  const { robe, cowl, skin, beard, metal, band } = colours;
  return {
    leg: part(
      solid(taper(68, 17, 9), cowl, 5),
      line("M-11 44 L11 48 M-10 54 L10 58", 3, metal),
      solid("M-13 68 L10 68 Q30 72 34 84 L-14 84 Z", skin, 3),
    ),
    skirt: part(
      solid("M-42 -6 L40 -6 L54 44 L34 36 L22 52 L4 40 L-14 54 L-30 40 L-60 48 Z", robe, 9),
      line("M-44 -2 Q0 10 42 -2 M22 4 Q30 22 24 36", 9, INK),
      line("M-44 -2 Q0 10 42 -2 M22 4 Q30 22 24 36", 6, metal),
    ),
    trunk: part(
      solid("M-42 2 C-78 -50 -70 -132 -6 -136 C44 -134 62 -70 40 2 Z", robe, 16),
      solid("M-62 -84 C-58 -146 30 -156 48 -96 L30 -70 L14 -84 L-4 -66 L-22 -84 L-42 -68 Z", cowl, 9),
      line("M-50 -58 Q-6 -22 44 -34", 5, metal),
    ),
    yoke: part(solid("M-84 -14 Q-40 -12 0 -4 Q40 -34 70 -50 L74 -41 Q40 -18 2 9 Q-40 0 -84 -4 Z", metal, 3)),
    head: part(
      solid("M-26 6 C-36 -30 -22 -48 -34 -62 C10 -62 34 -40 36 -20 L24 10 Z", cowl, 6),
      flat("M-4 -34 Q18 -44 33 -22 L26 4 L-4 2 Z", INK),
      solid("M4 -16 L26 -18 L38 -6 L28 -3 L6 0 Z", skin, 2),
      solid("M-4 -8 Q14 0 31 -3 Q40 26 20 58 L14 38 L4 44 Q-10 18 -4 -8 Z", beard, 4),
      solid(oval(-12, -16, 11, 13), metal, 3),
      flat(oval(-12, -16, 4, 5), band),
    ),
    arm: part(
      solid("M-13 44 L13 44 L15 96 L-11 96 Z", skin, 4),
      solid("M-20 -4 Q0 -26 20 -4 L24 54 L8 46 L-6 58 L-24 48 Z", robe, 7),
      solid(box(-14, 78, 17, 88), metal, 2),
      solid(oval(2, 104, 16, 15), skin, 4),
    ),
    bell: bellPart(84, colours),
    handbell: bellPart(24, colours),
  };
};

export const RINGER_PARTS = { past: partsOf(PAST), future: partsOf(FUTURE) };

export const RINGER_EYES = shape(flat("M6 -28 L16 -25 L14 -21 L6 -23 Z M21 -25 L29 -27 L29 -22 L22 -21 Z"));
