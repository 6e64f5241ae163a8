import type { Phrase } from "../../../shared/content/attack.ts";

/** What each attack tests. No phrase holds two that test the same thing. */
export const SKILLS: Record<string, readonly string[]> = {
  rain: ["weaving"],
  volley: ["sidestep"],
  seeker: ["dash", "run"],
  lunge: ["dash"],
  ring: ["jump"],
  beam: ["position"],
};

/** By stage. Each cycle is 16 bars, as the music's is, and runs from its easiest phrase to its hardest. */
export const CYCLES: readonly (readonly Phrase[])[] = [
  [
    { bars: 4, patterns: [{ at: 0, move: "rain", waves: 4, every: 2, count: 18, spin: 1 / 36 }] },
    { bars: 2, patterns: [{ at: 0, move: "volley", waves: 3, every: 2 }] },
    { bars: 3, patterns: [{ at: 0, move: "seeker" }] },
    { bars: 1, patterns: [{ at: 0, move: "lunge" }] },
    { bars: 3, patterns: [{ at: 0, move: "ring", waves: 2, every: 4 }] },
    { bars: 3, patterns: [{ at: 0, move: "beam", waves: 2, every: 4, count: 3 }] },
  ],
  [
    { bars: 2, patterns: [{ at: 0, move: "volley", waves: 4 }] },
    { bars: 3, patterns: [{ at: 0, move: "beam", waves: 2, every: 4, count: 4 }] },
    {
      bars: 6,
      patterns: [
        { at: 0, move: "rain", waves: 8, count: 20, spin: 1 / 50, gapTicks: 1.5 },
        { at: 8, move: "seeker", waves: 2, every: 2 },
      ],
    },
    {
      bars: 5,
      patterns: [
        { at: 0, move: "volley", waves: 2, every: 2 },
        { at: 4, move: "ring", waves: 3, every: 2 },
        { at: 10, move: "lunge", waves: 2, every: 3 },
      ],
    },
  ],
  [
    {
      bars: 3,
      patterns: [
        { at: 0, move: "ring", waves: 2, every: 4 },
        { at: 1, move: "volley", waves: 3, every: 2 },
      ],
    },
    {
      bars: 5,
      patterns: [
        { at: 0, move: "seeker", waves: 3, every: 2 },
        { at: 8, move: "beam", waves: 2, every: 4, count: 5 },
      ],
    },
    {
      bars: 8,
      patterns: [
        { at: 0, move: "rain", waves: 16, count: 24, spin: 1 / 64, gapTicks: 1.25 },
        { at: 8, move: "ring", waves: 2, every: 4 },
        { at: 18, move: "lunge", waves: 3, every: 3 },
      ],
    },
  ],
];
