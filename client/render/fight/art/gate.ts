import { box, oval, paired } from "./paths.ts";
import { flat, INK, line, shape, WHITE } from "./shape.ts";

/** How far one plate of a top view's gate reaches across the floor, in px. */
export const SILL_LENGTH = 40;

const STRIPES = [-20, 0].map((y) => `M26 ${y + 8} L38 ${y} L38 ${y + 10} L26 ${y + 18} Z`).join(" ");

/** A plate with striped edges, and a bollard's socket at its middle. */
export const SILL = shape(
  flat(box(-40, -20, 40, 20), "#26222e"),
  flat(box(-24, -19, 24, 19), "#57525f"),
  flat(paired(STRIPES), "#b8a468"),
  flat(oval(0, 0, 16, 10), INK),
);

const POST = "M-13 -34 L13 -34 L13 0 C13 10 -13 10 -13 0 Z";

/** It stands on the origin, and is pale so that it takes a tint. */
export const BOLLARD = shape(
  line(`${POST} ${oval(0, -34, 13, 8)}`, 4, INK),
  flat(POST, "#a8a8a8"),
  flat(box(5, -34, 13, 2), "#0004"),
  line("M-12 -14 Q0 -6 12 -14", 4, INK),
  flat(oval(0, -34, 13, 8), WHITE),
);
