import { createHash } from "node:crypto";
import { MODES } from "../../content/catalog.ts";
import { optionsOf, overlayOfOptions } from "../../content/mode-options.ts";
import { playedRules } from "../../content/played-rules.ts";
import { resolveRules } from "../../content/rules.ts";
import type { Level } from "../../shared/levels/level.ts";
import type { Difficulty, Mode } from "../../shared/protocol/names.ts";
import type { RunSpec } from "../../shared/protocol/run-spec.ts";
import type { ModeOptions, RunSummary, RunVariant } from "../../shared/protocol/runs.ts";
import { flattenRules } from "../../shared/rules/flatten.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { STANDARD_TEMPO, type Tempo } from "../../shared/time/tempo-map.ts";
import { RELEASED_BOARDS } from "./released.ts";

// tests/server/replay/pinned-play.test.ts fails when play changes and these numbers do not.

/** Raise this with any change to a run's events, frames or state hash. Equal versions verify each other exactly. */
export const SIMULATION_VERSION = "5";

/** Raise a mode's number when the same inputs play differently in it. That opens new boards for that mode alone. */
export const SCORING_VERSIONS: Readonly<Record<Mode, number>> = { level1: 1, survival: 2, expedition: 3 };

/** A mode that is not listed, such as a new level, is at version 1. */
export const scoringVersionOf = (mode: Mode): number => SCORING_VERSIONS[mode] ?? 1;

const digestOfText = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 12);

/** The order of the keys does not matter. */
export function digestOfValues(values: Readonly<Record<string, unknown>>): string {
  const settings = Object.entries(values).map(([path, value]) => `${path}=${String(value)}`);
  return digestOfText(settings.sort().join());
}

/** The digest of plain data as it would be stored, so a field that is undefined counts as absent. */
const digestOf = (data: object): string => digestOfValues(flattenRules(JSON.parse(JSON.stringify(data)) as object));

const isSameLevel = (a: Level, b: Level | undefined): boolean => a === b || (!!b && digestOf(a) === digestOf(b));

/** Equal tempos have equal texts. A list of beats can be long, and this is much quicker than `digestOf`. */
function textOfTempo(tempo: Tempo): string {
  if ("beats" in tempo) return `${tempo.beatsPerBar}/${tempo.beats.join()}`;
  const { beatsPerBar, bpm, changes } = tempo;
  return `${beatsPerBar}/${bpm}${changes ? ` to ${changes.maxBpm} at ${changes.scale}` : ""}`;
}

/** The keys of a level that do not affect play, or that affect it only through the run's own rules and tempo. */
const UNPLAYED_KEYS: readonly (keyof Level)[] = [
  ...(["id", "order", "words", "setting", "music", "bossMusic", "camera"] as const),
  ...(["numbers", "rules", "difficulties", "tempo", "challenge", "idea"] as const),
];

function playOfLevel(level: Level): object {
  const stages = level.stages.map((stage) => ({ ...stage, bestPhase: undefined }));
  return { ...level, stages, ...Object.fromEntries(UNPLAYED_KEYS.map((key) => [key, undefined])) };
}

/** A factor of 1 changes nothing, so it is left out, and boards that were named before there was one stay open. */
const withoutIdleFactors = (values: Readonly<Record<string, number>>): Record<string, number> =>
  Object.fromEntries(Object.entries(values).filter(([path, value]) => value !== 1 || !path.startsWith("threat.")));

/** What decides which board a run belongs to, apart from its difficulty, party size and daily seed. */
type BoardSpec = Pick<RunSpec, "mode" | "level" | "rules" | "tempo" | "startGoal">;

export const describeVariant = (levelFile: Level | undefined, { tempo, startGoal }: BoardSpec): RunVariant => ({
  ...(startGoal !== undefined && { startGoal }),
  ...(levelFile && { level: digestOf(levelFile) }),
  ...("bpm" in tempo ? { bpm: tempo.bpm } : { beats: digestOfText(tempo.beats.join()) }),
  beatsPerBar: tempo.beatsPerBar,
});

/** How a run's level, tempo and first stage differ from those of the built-in mode with its id. Undefined if they do not. */
function variantOf(spec: BoardSpec): RunVariant | undefined {
  const { mode, level, tempo, startGoal } = spec;
  const builtIn = MODES.find(mode);
  const isLevelFile = level && !isSameLevel(level, builtIn?.level);
  const hasOwnTempo = !builtIn || textOfTempo(tempo) !== textOfTempo(builtIn.tempo);
  if (isLevelFile) return describeVariant(level, spec);
  return hasOwnTempo || startGoal !== undefined ? describeVariant(undefined, spec) : undefined;
}

/**
 * Names a board. It is a digest of the mode's scoring version and of whatever the run plays by: rules, level and
 * tempo. Content that the run does not use has no part in it. Nor have heroes and weapons, which all share a board.
 */
export function rulesVersionOf(spec: BoardSpec, variant?: RunVariant): string {
  const { mode, level, rules, tempo, startGoal } = spec;
  const tempoText = textOfTempo(tempo);
  const digest = digestOfValues({
    ...withoutIdleFactors(playedRules(level ?? mode, rules)),
    [mode]: scoringVersionOf(mode),
    ...(level && { ":level": variant?.level ?? digestOf(playOfLevel(level)) }),
    ...(startGoal !== undefined && { ":start": startGoal }),
    // Boards that were named before a run had a tempo are at the standard one.
    ...(tempoText !== textOfTempo(STANDARD_TEMPO) && { ":tempo": tempoText }),
  });
  return RELEASED_BOARDS.find((board) => board.digest === digest)?.rulesVersion ?? digest;
}

/** A digest reads every rule, and rooms ask on the thread that keeps the beat, so each standard board is named once. */
const standardBoards = new Map<string, string>();

/** Names the standard board of a built-in mode at this difficulty, with these options. */
export function currentRulesVersion(mode: Mode, difficulty: Difficulty, options?: ModeOptions): string {
  const { level, tempo } = MODES.get(mode);
  const overlay = overlayOfOptions(mode, options);
  const key = `${mode} ${difficulty} ${JSON.stringify(overlay)}`;
  const name =
    standardBoards.get(key) ?? rulesVersionOf({ mode, level, tempo, rules: resolveRules(mode, difficulty, [overlay]) });
  standardBoards.set(key, name);
  return name;
}

const digestOfLoadoutRules = ({ heroes, weapons }: Rules): string => digestOf({ heroes, weapons });
const standardLoadoutRules = new Map<string, string>();

/** Any hero or weapon may join a run, so a change to the rules of any one of them counts. */
function hasTunedLoadouts({ mode, rules }: BoardSpec, difficulty: Difficulty): boolean {
  const key = `${mode} ${difficulty}`;
  const standard = standardLoadoutRules.get(key) ?? digestOfLoadoutRules(resolveRules(mode, difficulty));
  standardLoadoutRules.set(key, standard);
  return digestOfLoadoutRules(rules) !== standard;
}

/** A run's board, and whether the run differs from its mode's standard one in any rule, level or tempo. */
export function boardLabelsOf(
  spec: BoardSpec,
  difficulty: Difficulty,
): Pick<RunSummary, "variant" | "options" | "rulesVersion" | "isTuned"> {
  const variant = variantOf(spec);
  const rulesVersion = rulesVersionOf(spec, variant);
  const options = optionsOf(spec.mode, spec.rules);
  const isTuned =
    variant !== undefined ||
    rulesVersion !== currentRulesVersion(spec.mode, difficulty, options) ||
    hasTunedLoadouts(spec, difficulty);
  return { variant, options, rulesVersion, isTuned };
}

export const isCustomRun = (...run: Parameters<typeof boardLabelsOf>): boolean => boardLabelsOf(...run).isTuned;
