import type { Phase } from "../../../shared/protocol/names.ts";

/** A `call` takes two bars with its answer. So does a `bout`, in which he poles into place and makes two moves of his own. */
export type Phrase = "call" | "bout";

interface Stage {
  /** He plays these over and over. */
  readonly phrases: readonly Phrase[];
  /** His calls keep to the beat in the Past, and are syncopated in the Future. */
  readonly rhythms: Readonly<Record<Phase, readonly string[]>>;
}

export const STAGES: readonly Stage[] = [
  {
    phrases: ["call", "bout"],
    rhythms: {
      past: ["o...x...", "x...o...", "o.x...o.", "o...o.x."],
      future: ["x..o....", "o....o..", "...o..x.", "x....o.."],
    },
  },
  {
    phrases: ["call", "call", "bout"],
    rhythms: {
      past: ["o.x...o.", "x.o...x.", "o.x.o...", "..x.o.x.", "x...x.o."],
      future: ["x..o..x.", "o.x..o..", ".o..x.o.", "..x..o..", "x..o...o"],
    },
  },
  {
    phrases: ["call", "call", "call", "bout"],
    rhythms: {
      past: ["o.x.o.x.", "x.o...x.", "x.o.x.o.", "o...x.o.", "..o.x.o."],
      future: ["x..o..x.", "o.x.o.x.", ".o..x..o", "x.o.x..o", "o.x..o.."],
    },
  },
];
