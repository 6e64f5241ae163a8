import { DIFFICULTIES, heroIdOfSeat, type Difficulty, type Mode } from "../../shared/protocol/names.ts";
import { isRanked, seedOfDay, type RunSummary } from "../../shared/protocol/runs.ts";
import { orDamaged } from "../../shared/replay/error.ts";
import type { Recording } from "../../shared/replay/recording.ts";
import type { StoredLabels } from "../../shared/replay/setup.ts";
import { flattenRules } from "../../shared/rules/flatten.ts";
import { playedRules } from "../../content/played-rules.ts";
import { resolveRules } from "../../content/rules.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { RELEASED_BOARDS, RELEASED_SIMULATION } from "./released.ts";
import type { Comparisons, Resimulation } from "./resimulation.ts";
import { digestOfValues, rulesVersionOf, SIMULATION_VERSION } from "./versions.ts";

export function labelsOf(run: RunSummary): StoredLabels {
  const { id, endedAt, difficulty, rulesVersion, daily, outcome, isPublic, hasBot, isTuned } = run;
  const players = run.players.map(({ seat, bot, fromTick }) => ({ seat, bot, fromTick }));
  return { id, endedAt, difficulty, rulesVersion, daily, outcome, isPublic, hasBot, isTuned, players };
}

/**
 * The difficulty whose defaults differ from these rules in the fewest values. That identifies it even after a balance
 * change.
 */
function nearestDifficulty(mode: Mode, rules: Rules, labelled: Difficulty): Difficulty {
  const played = Object.entries(playedRules(mode, rules));
  const distance = (difficulty: Difficulty): number => {
    const defaults = flattenRules(resolveRules(mode, difficulty));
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

/**
 * Pairs each label (a field of the run's summary that play does not produce) with what the rest of the file says that
 * it must be. A field may be compared more than once.
 */
export function compareLabels(recording: Recording, { rules, heroIds }: Resimulation): Comparisons[] {
  const { run, setup } = recording;
  const { mode, difficulty, daily, hasBot, players } = run;
  const seats = players.map(({ seat }) => seat);
  const isDailySeed = mode === "expedition" && daily !== undefined && seedOfDay(daily) === setup.spec.seed;
  return [
    setup.labels ? compareWithStored(run, setup.labels) : compareWithRules(recording),
    setup.simulation === SIMULATION_VERSION ? { rulesVersion: [run.rulesVersion, rulesVersionOf(mode, rules)] } : {},
    {
      mode: [mode, setup.spec.mode],
      difficulty: [difficulty, run.isTuned ? difficulty : nearestDifficulty(mode, rules, difficulty)],
      daily: [daily, isDailySeed ? daily : undefined],
      seats: [seats, seats.filter((seat) => heroIds.has(heroIdOfSeat(seat)))],
      hasBot: [hasBot, hasBot || players.some(({ bot }) => bot)],
      isRanked: [run.isRanked, isRanked(run)],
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
