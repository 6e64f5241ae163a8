import { createHash } from "node:crypto";
import type { Difficulty, Mode } from "../../shared/protocol/names.ts";
import { playedRules } from "../../content/played-rules.ts";
import { resolveRules } from "../../content/rules.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { RELEASED_BOARDS } from "./released.ts";

// tests/server/replay/pinned-play.test.ts fails when play changes and these numbers do not.

/** Raise this with any change to a run's events, frames or state hash. Equal versions verify each other exactly. */
export const SIMULATION_VERSION = "3";

/** Raise a mode's number when the same inputs play differently in it. That opens new boards for that mode alone. */
export const SCORING_VERSIONS: Readonly<Record<Mode, number>> = { level1: 1, survival: 1, expedition: 2 };

/** The order of the keys does not matter. */
export function digestOfValues(values: Readonly<Record<string, unknown>>): string {
  const settings = Object.entries(values).map(([path, value]) => `${path}=${String(value)}`);
  return createHash("sha256").update(settings.sort().join()).digest("hex").slice(0, 12);
}

/** Names a board. It follows the mode's scoring version and the rules that the mode plays by, and nothing else. */
export function rulesVersionOf(mode: Mode, rules: Rules): string {
  const digest = digestOfValues({ ...playedRules(mode, rules), [mode]: SCORING_VERSIONS[mode] });
  return RELEASED_BOARDS.find((board) => board.digest === digest)?.rulesVersion ?? digest;
}

/** Names the board that an untuned run of this mode and difficulty goes on today. */
export const currentRulesVersion = (mode: Mode, difficulty: Difficulty): string =>
  rulesVersionOf(mode, resolveRules(mode, difficulty));

export const isTuned = (mode: Mode, difficulty: Difficulty, rules: Rules): boolean =>
  rulesVersionOf(mode, rules) !== currentRulesVersion(mode, difficulty);
