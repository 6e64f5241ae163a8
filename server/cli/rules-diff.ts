import type { Level } from "../../shared/levels/level.ts";
import { DIFFICULTIES, DIFFICULTY_CHOICES, difficultyOf, type Difficulty } from "../../shared/protocol/names.ts";
import { checkTuning } from "../tuning/check.ts";
import { checkTogether } from "../tuning/contradictions.ts";
import { differs, pairRules, scopedChanges, type Side } from "../tuning/differences.ts";
import { formatTuning } from "../tuning/format.ts";
import type { Scope } from "../tuning/idle.ts";
import { loadTuning } from "../tuning/read.ts";
import type { Tuning } from "../tuning/tuning.ts";
import { UsageError } from "./flags.ts";

export interface DiffRequest {
  /** One or two, each a difficulty or a file. With one, the other side is the rules in force. */
  readonly sides: readonly string[];
  readonly tunings: readonly Tuning[];
  readonly level: Level | undefined;
  readonly modes: Scope["modes"];
  /** Undefined unless the user chose one. */
  readonly difficulty: Difficulty | undefined;
}

function scopeOf({ sides, modes, difficulty }: DiffRequest): Scope {
  const named = sides.filter(difficultyOf).length;
  if (sides.length > 2) throw new UsageError("--diff compares two things, and was given more");
  if (named === 2 && difficulty) throw new UsageError("--difficulty does nothing when --diff names two difficulties");
  return { modes, difficulties: difficulty ? [difficulty] : named > 0 ? ["normal"] : DIFFICULTIES };
}

async function sideOf(name: string | undefined, { tunings, level }: DiffRequest, scope: Scope): Promise<Side> {
  const difficulty = difficultyOf(name);
  if (name === undefined || difficulty) return { tunings, difficulty };
  const file = await loadTuning(name, level).catch((error: unknown) => {
    if (!/^\w+$/.test(name) || !(error instanceof Error && error.cause)) throw error;
    throw new UsageError(`--diff: ${error.message}. Give a tuning file, or a difficulty: ${DIFFICULTY_CHOICES}`);
  });
  checkTogether([...tunings, file], name, scope.modes, scope.difficulties);
  return { tunings: [...tunings, file] };
}

function describeEarlier(values: readonly number[]): string {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return low === high ? `Was ${low}.` : `Was ${low} to ${high}.`;
}

/** As JSON, a list of the differences. As text, a tuning file that turns the first side into the second. */
export async function formatDiff(request: DiffRequest, isJson: boolean): Promise<string> {
  const { sides, level } = request;
  const scope = scopeOf(request);
  const names = [sides.at(-2), sides.at(-1)] as const;
  const pairs = pairRules(await sideOf(names[0], request, scope), await sideOf(names[1], request, scope), scope);
  const [from = difficultyOf(names[1]) ? scope.difficulties[0] : undefined, to] = names;
  if (isJson)
    return `${JSON.stringify({ from: from ?? null, to, differences: pairs.filter(differs) }, undefined, 2)}\n`;
  const changes = scopedChanges(pairs);
  const between = `${from ?? "the rules in force"} to ${to}`;
  const heading =
    changes.length > 0 ? `What changes from ${between}, as a tuning file.` : `No rule changes from ${between}.`;
  const tuning = checkTuning(Object.fromEntries(changes.map(({ key, to }) => [key, to])), "--diff", level);
  const notes = new Map(changes.map(({ key, from }) => [key, describeEarlier(from)]));
  return formatTuning(tuning, heading, level, notes);
}
