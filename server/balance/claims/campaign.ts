import { MODES, modeOf, OFFERED_MODES } from "../../../content/catalog.ts";
import type { ModeDefinition } from "../../../shared/content/mode.ts";
import {
  DIFFICULTIES,
  PERSONAS,
  type Difficulty,
  type Mode,
  type PersonaName,
  type Restriction,
} from "../../../shared/protocol/names.ts";
import { percent, points, whole } from "../format.ts";
import { NOVICE_ON_FIRST } from "../ladder/targets.ts";
import { modeOrLevelOf } from "../run-choice.ts";
import { above, below, between, type Condition } from "../statistics/conditions.ts";
import { meanOfEstimates, type Estimator } from "../statistics/estimate.ts";
import type { ClaimTest, DesignClaim, Look } from "./claim.ts";
import { describe, meanOf, percentWon, unpairedGain, valueOf, winRateGain, winRateOf, type Sample } from "./sample.ts";

/** The campaign's levels, in their order. */
const LEVELS = OFFERED_MODES.filter((id) => MODES.get(id).level);
/** No number of runs shows that two equal rates are in order, so a level must be shown not to be easier by this much. */
const ORDER_MARGIN = 0.05;
/** A persona that wins every run of both levels, or none, in this share of a look's runs plays no more. */
const SETTLED_SCALE = 0.5;
const AVERAGE_SECONDS = [180, 300] as const;
const EXPERT_SECONDS = 120;

const isLevel = ({ id }: ModeDefinition): boolean => LEVELS.includes(id);
/** Level 1 is a short opening, and has no level before it. */
const isLaterLevel = ({ id }: ModeDefinition): boolean => LEVELS.indexOf(id) > 0;
const levelBefore = (mode: Mode): Mode => LEVELS[LEVELS.indexOf(mode) - 1] ?? mode;

/** A persona's runs of one step, in an earlier level and in the one that is being checked. */
async function playBoth(look: Look, mode: Mode, step: Difficulty, persona: PersonaName): Promise<[Sample, Sample]> {
  const play = (scale: number): Promise<[Sample, Sample]> =>
    Promise.all([look.sample(step, persona, { mode, scale }), look.sample(step, persona, { scale })]);
  const few = await play(SETTLED_SCALE);
  return new Set(few.flat().map(({ won }) => won)).size > 1 ? play(1) : few;
}

const isNoEasier = (earlier: Mode, step: Difficulty): ClaimTest => ({
  subject: `against ${earlier}`,
  async measure(look) {
    const pairs = await Promise.all(PERSONAS.map((persona) => playBoth(look, earlier, step, persona)));
    const gain = meanOfEstimates(pairs.map(([before, after]) => unpairedGain(before, after)));
    return {
      condition: below(gain, ORDER_MARGIN),
      measured: `${points(valueOf(gain))} points on ${step}`,
      severity: valueOf(gain),
    };
  },
});

const ignoring = (restriction: Restriction): ClaimTest => ({
  subject: restriction,
  async measure(look) {
    const [free, blind] = await Promise.all([
      look.sample("normal", "average"),
      look.sample("normal", `average+${restriction}`),
    ]);
    return {
      condition: above(winRateGain(blind, free), 0),
      measured: `wins ${percentWon(blind)} against ${percentWon(free)}`,
    };
  },
});

const timeToWin = (persona: PersonaName, step: Difficulty, judge: (seconds: Estimator) => Condition): ClaimTest => ({
  subject: `${persona} on ${step}`,
  async measure(look) {
    const wins = (await look.sample(step, persona)).filter(({ won }) => won);
    const seconds = meanOf(wins.map((run) => run.seconds));
    return { condition: judge(seconds), measured: `${describe(seconds, whole)} s` };
  },
});

const NOVICE_WINS: ClaimTest = {
  subject: "novice",
  async measure(look) {
    const rate = winRateOf(await look.sample("1", "novice"));
    return { condition: above(rate, NOVICE_ON_FIRST[0]), measured: describe(rate, percent) };
  },
};

export const CAMPAIGN_CLAIMS: readonly DesignClaim[] = [
  {
    id: "novice-on-step-1",
    isAbout: isLevel,
    statement: () => `Solo, novice wins at least ${NOVICE_ON_FIRST[0] * 100}% on step 1`,
    tests: () => [NOVICE_WINS],
  },
  {
    id: "later-levels-are-no-easier",
    isAbout: isLaterLevel,
    statement: (mode) =>
      `On no step do the personas win ${ORDER_MARGIN * 100} points more, on average, than in ${levelBefore(mode)}`,
    tests: ({ mode }) => DIFFICULTIES.map((step) => isNoEasier(levelBefore(mode), step)),
  },
  {
    id: "ignoring-the-idea-does-worse",
    isAbout: ({ level }) => (level?.idea ?? []).length > 0,
    statement: () => "On normal, average wins measurably less with each restriction that ignores the level's idea",
    tests: ({ choice }) => (modeOf(modeOrLevelOf(choice)).level?.idea ?? []).map(ignoring),
  },
  {
    id: "wins-take-minutes",
    isAbout: isLaterLevel,
    statement: () => "A win takes average three to five minutes on normal, and expert over two even on easy",
    tests: () => [
      timeToWin("average", "normal", (seconds) => between(seconds, ...AVERAGE_SECONDS)),
      timeToWin("expert", "easy", (seconds) => above(seconds, EXPERT_SECONDS)),
    ],
  },
];
