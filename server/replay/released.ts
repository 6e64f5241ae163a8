import type { Difficulty, Mode } from "../../shared/protocol/names.ts";

/** The simulation's version in c52e60d, which named it by a hash of its source. */
export const RELEASED_SIMULATION = "7277fb942302";

interface ReleasedBoard {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  /** The board's name in databases, recordings and links. c52e60d made it from every rule of every mode. */
  readonly rulesVersion: string;
  /**
   * The digest that `rulesVersionOf` computes for the same play. The released board stays open while the current digest
   * equals it.
   */
  readonly digest: string;
}

export const RELEASED_BOARDS: readonly ReleasedBoard[] = [
  { mode: "level1", difficulty: "easy", rulesVersion: "b4c4d8a4246c", digest: "1d0ff9c8038f" },
  { mode: "level1", difficulty: "normal", rulesVersion: "7574fd223fa9", digest: "ad833be63d62" },
  { mode: "level1", difficulty: "hard", rulesVersion: "5ae8b669f69f", digest: "6dcd5c890423" },
  { mode: "survival", difficulty: "easy", rulesVersion: "296ddfd9c4be", digest: "f8234221ab0f" },
  { mode: "survival", difficulty: "normal", rulesVersion: "f98cddde5a6e", digest: "90db24ac98a5" },
  { mode: "survival", difficulty: "hard", rulesVersion: "80ff62261e36", digest: "e91399e6fc33" },
  { mode: "expedition", difficulty: "easy", rulesVersion: "9cc58a6ebf81", digest: "31b08fd57833" },
  { mode: "expedition", difficulty: "normal", rulesVersion: "3d76ada8b525", digest: "6d3bd598b91d" },
  { mode: "expedition", difficulty: "hard", rulesVersion: "0f2069f605c1", digest: "32f3aac1a536" },
];
