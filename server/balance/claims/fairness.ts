import wardenDefinition from "../../../content/enemies/warden/definition.ts";
import { attacksOf } from "../../../shared/content/enemy.ts";
import { DIFFICULTIES, PERSONAS, type Difficulty } from "../../../shared/protocol/names.ts";
import { CYCLES } from "../../../content/enemies/warden/cycles.ts";
import { RULE_BAR_BEATS } from "../../../shared/time/tempo-map.ts";
import { FightStats } from "../expedition/series.ts";
import { tenths } from "../format.ts";
import { Mean } from "../statistics/mean.ts";
import { proportion } from "../statistics/proportions.ts";
import { sum } from "../totals.ts";
import type { DesignClaim, Finding } from "./claim.ts";
import { BOSS_STEP, FIGHT_STEPS, fightsByName, unkillableHeroAt, sampleStep } from "./single-rooms.ts";
import type { Sampler } from "./sampler.ts";

/** The Warden's roar before a stage lasts up to this many bars. */
const ROAR_BARS = 2;
/** A Warden with this many times the hero's attack in HP lasts a little over a cycle in each stage. */
const WARDEN_HP_PER_ATTACK = 110;

async function rehearsals(sampler: Sampler, difficulty: Difficulty): Promise<Finding> {
  const samples = await Promise.all(PERSONAS.map((persona) => sampler.sample(difficulty, persona)));
  const arrivals = samples.flat().filter(({ fights }) => fights.some(({ kind }) => kind === "boss"));
  const taught = arrivals.filter(({ rehearsed }) =>
    attacksOf(wardenDefinition).every((move) => rehearsed.includes(move)),
  );
  return {
    subject: difficulty,
    holds:
      taught.length === arrivals.length &&
      sampler.criteria.isAboveZero(proportion(taught.length, samples.flat().length)),
    measured: `all six shown in ${taught.length} of the ${arrivals.length} runs that reached the Warden`,
  };
}

/** A stage that ends before its cycle has been played through proves nothing. */
async function cleanStages(sampler: Sampler): Promise<Finding[]> {
  const warden = { hp: WARDEN_HP_PER_ATTACK * sampler.rules("hard").hero.attack };
  const change = { ...unkillableHeroAt(BOSS_STEP), enemies: { warden } };
  const sample = await sampler.sample("hard", "expert", { change });
  return CYCLES.map((phrases, index) => {
    const seconds = sampler.tempo.msAt((sum(phrases.map(({ bars }) => bars)) + ROAR_BARS) * RULE_BAR_BEATS) / 1000;
    const full = sample.flatMap(({ fights }) =>
      fights.filter((each) => each.stage === index + 1 && each.seconds >= seconds),
    );
    const clean = full.filter(({ hits }) => hits.length === 0);
    return {
      subject: `stage ${index + 1}`,
      holds: full.length > 0 && sampler.criteria.isAboveZero(proportion(clean.length, full.length)),
      measured: `no hit in ${clean.length} of ${full.length} fights that lasted a whole cycle`,
    };
  });
}

async function windows(sampler: Sampler, step: number): Promise<Finding[]> {
  return fightsByName(await sampleStep(sampler, step)).map(([subject, fights]) => {
    const { shotsPerSecond, attacksAfterDodge } = FightStats.of(fights).figures;
    const spare = Mean.of(fights.map(({ attackBeats, dodges }) => attackBeats - dodges)).estimate;
    return {
      subject,
      holds:
        sampler.criteria.isAboveZero(spare) &&
        sampler.criteria.isAboveZero(Mean.of(fights.map(({ dodges }) => dodges)).estimate),
      measured: `${shotsPerSecond.toFixed(2)} shots to dodge a second, ${tenths(attacksAfterDodge ?? 0)} attacks after a dodge`,
    };
  });
}

export const FAIRNESS_CLAIMS: readonly DesignClaim[] = [
  {
    id: "attacks-are-rehearsed",
    modes: ["expedition"],
    statement: () => "On every seed, a lesser enemy has shown each of the Warden's attacks first",
    check: (sampler) => Promise.all(DIFFICULTIES.map((difficulty) => rehearsals(sampler, difficulty))),
  },
  {
    id: "stages-can-be-dodged",
    modes: ["expedition"],
    statement: () => "On hard and with no upgrades, expert can get through each of the Warden's stages without a hit",
    check: cleanStages,
  },
  {
    id: "fights-leave-a-window",
    modes: ["expedition"],
    statement: () => "Each room and stage has shots to dodge, and leaves more than one attack for each dodge",
    check: async (sampler) => (await Promise.all(FIGHT_STEPS.map((step) => windows(sampler, step)))).flat(),
  },
];
