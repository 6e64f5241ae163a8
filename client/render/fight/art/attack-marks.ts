import type { WardenMove } from "../../../../shared/protocol/names.ts";
import type { Palette } from "../../palette.ts";
import { NO_TINT } from "../batch.ts";
import { box, oval, star } from "./paths.ts";
import { enlarged, fadeAlong, flat, INK, line, shape, solid, WHITE, type Shape } from "./shape.ts";

/** Shots are drawn for this radius, in px. Each is one stamp, with its ink and its bright heart baked in. */
export const SHOT_RADIUS = 14;
export const RAIN_TINT = 0xffd92e;
export const VOLLEY_TINT = 0xb657ff;
export const SHARD_TINT = 0x6dffc4;

const DART = "M19 0 L-11 -13 L-5 -3.5 L-24 0 L-5 3.5 L-11 13 Z";
const STAR = star(5, 21, 9.5);
const CHEVRON = "M-10 -40 Q10 -16 27 0 Q10 16 -10 40 Q2 16 14 0 Q2 -16 -10 -40 Z";
const SPLASH =
  "M-24 0 Q-28 -18 -42 -28 Q-30 -28 -24 -22 Q-24 -48 -34 -66 Q-18 -58 -13 -44 Q-10 -80 0 -108 Q10 -80 12 -50 Q18 -68 32 -76 Q22 -50 24 -24 Q30 -30 40 -32 Q28 -18 24 0 Z";
const RUSH = "M-13 -12 L-2 0 L-13 12 M2 -12 L13 0 L2 12";

/** Each attack's sign. Those of Rain, a Volley and a Seeker are the shots themselves. */
export const ATTACK_SIGNS: Readonly<Record<WardenMove, Shape>> = {
  rain: shape(
    flat(oval(0, 0, 16), INK),
    flat(oval(0, 0, 13.8), "#ffc414"),
    flat(oval(0, 0, 10.5), "#ffe95c"),
    flat(oval(0, 0, 6), "#fffdf0"),
  ),
  volley: shape(
    line(DART, 6, INK),
    line(DART, 2.6, "#e9ccff"),
    flat(DART, "#a63dff"),
    flat("M13 0 L-2 -4 L-9 0 L-2 4 Z"),
  ),
  seeker: shape(line(STAR, 5, INK), flat(STAR)),
  lunge: shape(line(RUSH, 9, INK), line(RUSH, 5)),
  ring: shape(line(oval(0, 0, 14), 9, INK), line(oval(0, 0, 14), 5)),
  beam: shape(line(box(-18, -5, 18, 5), 4, INK), flat(box(-18, -5, 18, 5))),
};

export const signTint = ({ danger }: Palette, move: WardenMove): number =>
  move === "seeker" || move === "ring" || move === "beam" ? danger : NO_TINT;

export const ATTACK_MARKS = {
  starHeart: shape(flat(star(5, 10, 4.5))),
  /** A stretch of a Ring, `UNIT` long and upright. It travels right, with its wash behind it. */
  ringWash: shape(fadeAlong(box(-40, -16, 0, 16), [0, 0, -40, 0], 0.6, 0.2, 0)),
  /** From the origin, `UNIT` to the right, and brightest along its middle. */
  blaze: shape(fadeAlong(box(0, -16, 32, 16), [0, -16, 0, 16], 0, 0.9, 1, 1, 0.9, 0)),
  /** Points right, and is about 160 px across. */
  chevron: enlarged(shape(line(CHEVRON, 2, INK), flat(CHEVRON)), 2),
  /** Stands on the origin, `LARGE` high. */
  spout: shape(
    flat(SPLASH, "#58b4dcd0"),
    flat("M-15 0 Q-16 -30 -25 -48 Q-12 -38 -8 -26 Q-8 -62 0 -90 Q7 -60 7 -30 Q13 -46 22 -56 Q14 -30 15 0 Z", "#c8f0fa"),
    flat("M-6 0 Q-5 -40 0 -66 Q5 -40 6 0 Z"),
    ...[-24, -9, 8, 23].map((x) => flat(oval(x, 2 - Math.abs(x) / 6, 11, 8), WHITE)),
    flat(
      `${oval(-36, -74, 3)} ${oval(-16, -92, 3.5)} ${oval(15, -100, 2.6)} ${oval(36, -84, 3.2)} ${oval(42, -40, 2.4)}`,
    ),
  ),
  shard: shape(
    solid("M0 -17 L9 -5 L6 9 L0 15 L-6 9 L-9 -5 Z", "#3fe0a0", 3),
    flat("M0 -17 L3 -4 L0 15 L-4 -4 Z", "#e2fff2"),
  ),
} as const;
