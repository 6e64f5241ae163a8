import type { ModeOrLevel } from "../../content/catalog.ts";
import { resolveRules } from "../../content/rules.ts";
import type { Difficulty, Mode } from "../../shared/protocol/names.ts";
import type { Overlay, Rules } from "../../shared/rules/rules.ts";

/** A checked tuning file, as plain data in the file's own shape: rules, and more of them under `modes` and `difficulties`. */
export type Tuning = Overlay;

const scopeOf = (tuning: Tuning | undefined, scopes: "modes" | "difficulties", name: string): Tuning | undefined =>
  (tuning?.[scopes] as Readonly<Record<string, Tuning>> | undefined)?.[name];

/** The parts of a file that apply, with the narrowest scope last. */
function overlaysOf(tuning: Tuning, mode: Mode, difficulty: Difficulty): Overlay[] {
  const inMode = scopeOf(tuning, "modes", mode);
  const byDifficulty = [tuning, inMode].map((each) => scopeOf(each, "difficulties", difficulty));
  return [tuning, inMode, ...byDifficulty].filter((overlay) => overlay !== undefined);
}

/** The rules in force: the defaults, then the mode, the difficulty and each of `tunings`. The later wins. */
export function rulesFor(mode: ModeOrLevel, difficulty: Difficulty, tunings: readonly Tuning[]): Rules {
  const id = typeof mode === "string" ? mode : mode.id;
  return resolveRules(
    mode,
    difficulty,
    tunings.flatMap((tuning) => overlaysOf(tuning, id, difficulty)),
  );
}
