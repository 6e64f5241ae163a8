import type { Phrase } from "../../../shared/content/attack.ts";

/** What each attack tests. No phrase holds two that test the same thing. */
export const SKILLS: Record<string, readonly string[]> = {
  stars: ["memory"],
  eclipse: ["patience"],
  comet: ["sidestep"],
  curtain: ["weaving"],
  ring: ["jump"],
  sweep: ["position"],
};

/** By stage. Each cycle is 16 bars, as the music's is, and runs from its easiest phrase to its hardest. */
export const CYCLES: readonly (readonly Phrase[])[] = [
  [
    { bars: 2, patterns: [{ at: 0, move: "stars", waves: 2, every: 2, count: 12 }] },
    { bars: 2, patterns: [{ at: 0, move: "eclipse", waves: 2, every: 2 }] },
    { bars: 3, patterns: [{ at: 0, move: "comet", waves: 2, every: 4 }] },
    { bars: 3, patterns: [{ at: 0, move: "curtain", count: 17 }] },
    { bars: 3, patterns: [{ at: 0, move: "ring", waves: 2, every: 4 }] },
    { bars: 3, patterns: [{ at: 0, move: "sweep", waves: 6, spin: 1 / 24 }] },
  ],
  [
    { bars: 3, patterns: [{ at: 0, move: "comet", waves: 3, every: 2, count: 3, arc: 0.16 }] },
    { bars: 3, patterns: [{ at: 0, move: "curtain", waves: 2, every: 4, count: 21 }] },
    {
      bars: 5,
      patterns: [
        { at: 0, move: "stars", waves: 3, count: 16 },
        { at: 6, move: "eclipse", waves: 4, every: 2 },
      ],
    },
    {
      bars: 5,
      patterns: [
        { at: 0, move: "sweep", waves: 8, count: 2, spin: 1 / 24 },
        { at: 8, move: "ring", waves: 2, every: 3 },
      ],
    },
  ],
  [
    {
      bars: 4,
      patterns: [
        { at: 0, move: "eclipse", waves: 4, every: 2 },
        { at: 1, move: "ring", waves: 2, every: 4 },
      ],
    },
    {
      bars: 5,
      patterns: [
        { at: 0, move: "curtain", waves: 3, every: 4, count: 21 },
        { at: 2, move: "comet", waves: 4, every: 3, count: 3, arc: 0.16 },
      ],
    },
    {
      bars: 7,
      patterns: [
        { at: 0, move: "stars", waves: 3, count: 20 },
        { at: 4, move: "sweep", waves: 14, count: 4, spin: 1 / 28 },
        { at: 10, move: "ring", waves: 3, every: 4 },
      ],
    },
  ],
];
