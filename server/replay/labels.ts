import type { Loadout } from "../../shared/content/catalog.ts";
import { DIFFICULTIES, heroIdOfSeat, type Difficulty } from "../../shared/protocol/names.ts";
import type { RunSpec } from "../../shared/protocol/run-spec.ts";
import { isRanked } from "../../content/ranking.ts";
import { seedOfDay, type RunSummary } from "../../shared/protocol/runs.ts";
import { orDamaged } from "../../shared/replay/error.ts";
import type { Recording } from "../../shared/replay/recording.ts";
import type { StoredLabels } from "../../shared/replay/setup.ts";
import { flattenRules } from "../../shared/rules/flatten.ts";
import { optionsOf } from "../../content/mode-options.ts";
import { playedRules } from "../../content/played-rules.ts";
import { resolveRules } from "../../content/rules.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { RELEASED_BOARDS, RELEASED_SIMULATION } from "./released.ts";
import type { Comparisons, Resimulation } from "./resimulation.ts";
import { describeVariant, digestOfValues, rulesVersionOf, SIMULATION_VERSION } from "./versions.ts";

export function labelsOf(run: RunSummary): StoredLabels {
  const { id, endedAt, difficulty, rulesVersion, daily, variant, outcome, isPublic, hasBot, isTuned } = run;
  const players = run.players.map(({ seat, bot, fromTick, hero, weapon }) => ({ seat, bot, fromTick, hero, weapon }));
  return { id, endedAt, difficulty, rulesVersion, daily, variant, outcome, isPublic, hasBot, isTuned, players };
}

/**
 * The difficulty whose defaults differ from these rules in the fewest values. That identifies it even after a balance
 * change.
 */
function nearestDifficulty({ mode, level, rules }: RunSpec, labelled: Difficulty): Difficulty {
  const played = Object.entries(playedRules(level ?? mode, rules));
  const distance = (difficulty: Difficulty): number => {
    const defaults = flattenRules(resolveRules(level ?? mode, difficulty));
    return played.filter(([path, value]) => defaults[path] !== value).length;
  };
  return DIFFICULTIES.reduce((best, each) => (distance(each) < distance(best) ? each : best), labelled);
}

/**
 * c52e60d stored no second copy of the labels, but its rules version is a digest of all its rules, so that can be
 * checked.
 */
function compareWithRules({ run, setup }: Recording): Comparisons {
  const board = RELEASED_BOARDS.find(({ mode, difficulty }) => mode === run.mode && difficulty === run.difficulty);
  const isTuned = setup.simulation === RELEASED_SIMULATION ? run.rulesVersion !== board?.rulesVersion : run.isTuned;
  const rulesVersion = orDamaged(() => digestOfValues(flattenRules(setup.spec.rules)));
  return { rulesVersion: [run.rulesVersion, rulesVersion], isTuned: [run.isTuned, isTuned] };
}

function compareWithStored(run: RunSummary, stored: StoredLabels): Comparisons {
  const labels = labelsOf(run);
  const fields = Object.keys(labels) as (keyof typeof labels)[];
  return {
    ...Object.fromEntries(fields.map((field) => [field, [labels[field], stored[field]]])),
    // Withdrawing makes a public run private, so a private run may have been stored as public.
    isPublic: [run.isPublic, run.isPublic && stored.isPublic],
  };
}

/** Checks that each listed player's seat had a hero, of the listed kind and with the listed weapon. */
function comparePlayers({ players }: RunSummary, { loadouts }: Resimulation): Comparisons {
  const arrivalsIn = (seat: number): Loadout[] => loadouts.filter(({ heroId }) => heroId === heroIdOfSeat(seat));
  const seats = players.map(({ seat }) => seat);
  const listed = players.map(({ seat, hero, weapon }) => ({ seat, hero, weapon }));
  const played = listed.filter(
    ({ seat, hero, weapon }) =>
      hero === undefined || arrivalsIn(seat).some((each) => each.hero === hero && each.weapon === weapon),
  );
  return { seats: [seats, seats.filter((seat) => arrivalsIn(seat).length > 0)], loadouts: [listed, played] };
}

/** Only the simulation that made a recording can name its board, because the scoring version may have changed since. */
function compareRulesVersion({ run, setup }: Recording, { simulation }: Resimulation): Comparisons {
  if (setup.simulation !== SIMULATION_VERSION) return {};
  // These are the rules as recorded. This version may have more of them, for content that was added since.
  const spec = { ...simulation.spec, rules: setup.spec.rules as unknown as Rules };
  const rulesVersion = orDamaged(() => rulesVersionOf(spec, run.variant));
  return { rulesVersion: [run.rulesVersion, rulesVersion] };
}

/**
 * Pairs each label (a field of the run's summary that play does not produce) with what the rest of the file says that
 * it must be. A field may be compared more than once.
 */
export function compareLabels(recording: Recording, resimulation: Resimulation): Comparisons[] {
  const { run, setup } = recording;
  const { spec } = resimulation.simulation;
  const { mode, difficulty, daily, variant, hasBot, players } = run;
  const levelFile = variant?.level === undefined ? undefined : spec.level;
  return [
    setup.labels ? compareWithStored(run, setup.labels) : compareWithRules(recording),
    compareRulesVersion(recording, resimulation),
    comparePlayers(run, resimulation),
    {
      mode: [mode, spec.mode],
      difficulty: [difficulty, run.isTuned ? difficulty : nearestDifficulty(spec, difficulty)],
      daily: [daily, daily !== undefined && seedOfDay(daily) === spec.seed ? daily : undefined],
      variant: [variant, variant && describeVariant(levelFile, spec)],
      options: [run.options, optionsOf(spec.mode, spec.rules)],
      startGoal: [variant?.startGoal, spec.startGoal],
      isTuned: [run.isTuned, run.isTuned || variant !== undefined],
      hasBot: [hasBot, hasBot || players.some(({ bot }) => bot)],
      // c52e60d, whose recordings have no labels, ranked no interrupted run.
      isRanked: [run.isRanked, isRanked(run) && (setup.labels !== undefined || run.outcome !== "interrupted")],
    },
  ];
}

/** The labels that nothing else in the file can confirm. */
export function uncheckedLabels({ run, setup }: Recording): string[] {
  const hash = setup.simulation === SIMULATION_VERSION ? [] : ["hash"];
  if (setup.labels) return hash;
  const isTuned = setup.simulation === RELEASED_SIMULATION ? [] : ["isTuned"];
  return [...hash, "id", "endedAt", "isPublic", "hasBot", ...isTuned, ...(run.isTuned ? ["difficulty"] : [])];
}
