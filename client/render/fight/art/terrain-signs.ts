import { oval } from "./paths.ts";
import { flat, INK, line, shape } from "./shape.ts";
import { inked } from "./shapes.ts";

const PLATE = flat(oval(0, 0, 15), INK);

export const TERRAIN_SIGNS = {
  /** The same setting sun and ringed planet as the HUD has. */
  past: shape(PLATE, flat("M-7 2 C-7 -8 7 -8 7 2 Z"), line("M-10 4.5 L10 4.5 M-5 8 L5 8", 1.8)),
  future: shape(PLATE, line(oval(0, 0, 6), 1.8), line("M-6 -0.5 C-20 9 -4 7 2 3 C8 1 20 -10 5 -4", 1.6)),
  /** It stands on the origin. */
  flag: inked("M-1.5 0 L-1.5 -96 L1.5 -96 L34 -83 L1.5 -68 L1.5 0 Z"),
} as const;
