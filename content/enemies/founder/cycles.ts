import type { Phrase } from "../../../shared/content/attack.ts";

/**
 * By stage, eight bars each. He casts Links in both eras. Between them he ladles Slag and strikes the floor in the
 * Past, and welds Seams and fires rivets in the Future.
 */
export const CYCLES: readonly (readonly Phrase[])[] = [
  [
    { bars: 2, patterns: [{ at: 2, move: "links", waves: 2, every: 2 }] },
    {
      bars: 2,
      patterns: [
        { at: 2, era: "past", move: "slag", waves: 3, every: 2 },
        { at: 2, era: "future", move: "seam", waves: 2, every: 2 },
      ],
    },
    { bars: 2, patterns: [{ at: 2, move: "links", waves: 2, every: 2, count: 3, arc: 0.25 }] },
    {
      bars: 2,
      patterns: [
        { at: 2, era: "past", move: "ring" },
        { at: 2, era: "future", move: "volley", waves: 2, every: 2 },
      ],
    },
  ],
  [
    { bars: 3, patterns: [{ at: 2, move: "links", waves: 4, every: 2, count: 3, arc: 0.25 }] },
    {
      bars: 2,
      patterns: [
        { at: 0, era: "past", move: "slag", waves: 5 },
        { at: 0, era: "future", move: "seam", waves: 4, every: 2 },
      ],
    },
    {
      bars: 3,
      patterns: [
        { at: 2, move: "rain", waves: 3, every: 2, count: 14, spin: 1 / 28 },
        { at: 8, era: "past", move: "ring" },
        { at: 8, era: "future", move: "volley", waves: 2 },
      ],
    },
  ],
  [
    { bars: 3, patterns: [{ at: 2, move: "links", waves: 4, every: 2, count: 6 }] },
    {
      bars: 2,
      patterns: [
        { at: 0, era: "past", move: "ring", waves: 2, every: 4 },
        { at: 2, era: "past", move: "slag", waves: 3, every: 2 },
        { at: 0, era: "future", move: "seam", waves: 4, every: 2 },
        { at: 1, era: "future", move: "volley", waves: 2, every: 4 },
      ],
    },
    {
      bars: 3,
      patterns: [
        { at: 0, move: "rain", waves: 4, every: 2, count: 16, spin: 1 / 32 },
        { at: 6, move: "links", waves: 2, every: 2, count: 3, arc: 0.25 },
      ],
    },
  ],
];
