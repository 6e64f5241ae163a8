import type { LesserKind } from "../protocol/names.ts";
import type { Pattern } from "./patterns.ts";

/** How one kind of lesser enemy fights. Its figures are in the rules. */
export interface Beast {
  /** One that stands is a turret: it is in its room from the start. */
  readonly gait: "walk" | "fly" | "stand";
  /** How far from its target it likes to be, in px. */
  readonly keepAway: number;
  /** In rotation. */
  readonly patterns: readonly Pattern[];
  /** Instead of those, against a hero within a swipe's reach. */
  readonly close?: Pattern;
}

export const BESTIARY: Record<LesserKind, Beast> = {
  hound: {
    gait: "walk",
    keepAway: 110,
    patterns: [{ move: "rain", count: 5, arc: 0.17 }],
    close: { move: "swipe" },
  },
  flyer: { gait: "fly", keepAway: 330, patterns: [{ move: "volley", waves: 2 }] },
  turret: { gait: "stand", keepAway: 0, patterns: [{ move: "beam" }] },
  bell: { gait: "stand", keepAway: 0, patterns: [{ move: "ring" }] },
  stalker: {
    gait: "walk",
    keepAway: 260,
    patterns: [
      { move: "seeker", waves: 2, every: 2 },
      { move: "rain", waves: 4, count: 14, spin: 1 / 28 },
      { move: "lunge", waves: 2, every: 3 },
      { move: "ring" },
    ],
  },
  herald: {
    gait: "walk",
    keepAway: 300,
    patterns: [
      { move: "seeker", waves: 2, every: 2 },
      { move: "volley", waves: 3 },
      { move: "lunge", waves: 3, every: 3 },
      { move: "beam", count: 3, arc: 0.3 },
    ],
  },
};
