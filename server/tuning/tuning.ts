import type { Difficulty, RunMode } from "../../shared/protocol/names.ts";
import { resolveRules } from "../../shared/rules/resolve.ts";
import type { Overlay, Rules } from "../../shared/rules/rules.ts";

type ByDifficulty = Overlay & { readonly difficulties?: Partial<Record<Difficulty, Overlay>> };

/** A checked tuning file, as plain data in the file's own shape. */
export type Tuning = ByDifficulty & { readonly modes?: Partial<Record<RunMode, ByDifficulty>> };

/** The parts of a file that apply, with the narrowest scope last. */
function overlaysOf(tuning: Tuning, mode: RunMode, difficulty: Difficulty): Overlay[] {
  const inMode = tuning.modes?.[mode];
  return [tuning, inMode, tuning.difficulties?.[difficulty], inMode?.difficulties?.[difficulty]].filter(
    (overlay) => overlay !== undefined,
  );
}

/** The rules in force: defaults, then the mode, the difficulty and each of `tunings`. The later wins. */
export function rulesFor(mode: RunMode, difficulty: Difficulty, tunings: readonly Tuning[]): Rules {
  const overlays = tunings.flatMap((tuning) => overlaysOf(tuning, mode, difficulty));
  return resolveRules(mode, difficulty, overlays);
}
