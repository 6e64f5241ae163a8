import { oval, star } from "./paths.ts";
import { flat, INK, line, part } from "./shape.ts";

/** The colours that enemies share, so that strong and weak look the same on every kind. */

export const IRON = "#3b3448";
export const PLATE = "#a3283a";
export const THORN = "#ffe2b0";
export const BONE = "#d9dcd2";
export const ASH = "#9aa3a6";

export const FLAME_CENTRE = 0xffe9a0;

/** A strong enemy's flame. It is rooted at its origin. */
export const flame = part(
  flat(
    "M0 3 C-11 3 -13 -8 -9 -17 Q-7 -12 -5 -12 C-8 -21 -3 -27 -4 -36 C4 -29 6 -22 5 -16 Q8 -18 8 -23 C14 -12 11 3 0 3 Z",
  ),
);

/** A weak enemy's core. */
export const core = part(line(star(2, 9, 7), 3, INK), flat(star(2, 9, 7)), flat(oval(0, 0, 2)));
