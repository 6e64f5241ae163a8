import { CHAPTERS } from "../../../content/modes/expedition/chapters.ts";
import { bossStepOf } from "../../../content/modes/expedition/route.ts";
import { attacksOf } from "../../../shared/content/enemy.ts";
import { NAMED_DIFFICULTIES, PERSONAS } from "../../../shared/protocol/names.ts";
import { RULE_BAR_BEATS } from "../../../shared/time/tempo-map.ts";
import { FightStats } from "../expedition/series.ts";
import { tenths } from "../format.ts";
import { above, all, any, below, exactly } from "../statistics/conditions.ts";
import { sum } from "../totals.ts";
import type { ClaimTest, DesignClaim } from "./claim.ts";
import {
  bossOf,
  fightNamesAt,
  fightsNamed,
  fightStepsOf,
  inEachChapter,
  sampleChapter,
  sampleStep,
  unkillableHeroAt,
} from "./single-rooms.ts";
import { meanOf, shareOf } from "./sample.ts";
import type { Sampler } from "./sampler.ts";

/** A boss's roar before a stage lasts up to this many bars. */
const ROAR_BARS = 2;
/** A boss with this many times the hero's attack in HP lasts a little over a cycle in each stage. */
const BOSS_HP_PER_ATTACK = 110;
/** One run that meets a boss untaught refutes the rehearsal. It holds once such runs must be rarer than this. */
const RAREST_EXCEPTION = 0.02;
/** One clean fight shows that a stage can be dodged. With none, it fails once they must be rarer than this. */
const RAREST_CLEAN = 0.01;

const isRehearsed = (chapter: number): ClaimTest => ({
  subject: "every persona, on easy, normal and hard",
  async measure(look) {
    const samples = NAMED_DIFFICULTIES.flatMap((difficulty) =>
      PERSONAS.map((persona) => sampleChapter(look, chapter, difficulty, persona)),
    );
    const arrivals = (await Promise.all(samples))
      .flat()
      .filter(({ fights }) => fights.some(({ kind }) => kind === "boss"));
    const areTaught = arrivals.map(({ rehearsed }) =>
      attacksOf(bossOf(chapter)).every((move) => rehearsed.includes(move)),
    );
    const exceptions = shareOf(areTaught, (isTaught) => !isTaught);
    return {
      condition: all([exactly(areTaught.every(Boolean)), below(exceptions, RAREST_EXCEPTION)]),
      measured: `all six shown in ${areTaught.filter(Boolean).length} of the ${arrivals.length} runs that reached the boss`,
    };
  },
});

/** A stage that ends before its cycle has been played through proves nothing. */
function cleanStages(chapter: number, sampler: Sampler): ClaimTest[] {
  const { id, cycles } = bossOf(chapter);
  const hp = BOSS_HP_PER_ATTACK * sampler.rules("hard").hero.attack * (CHAPTERS[chapter - 1]?.buildPower ?? 1);
  const change = { ...unkillableHeroAt(bossStepOf(chapter)), enemies: { [id]: { hp } } };
  return fightNamesAt(bossStepOf(chapter)).map((subject, index) => ({
    subject,
    async measure(look) {
      const cycleBars = sum(cycles?.[index]?.map(({ bars }) => bars) ?? []);
      const seconds = sampler.tempo.msAt((cycleBars + ROAR_BARS) * RULE_BAR_BEATS) / 1000;
      const fights = fightsNamed(await look.sample("hard", "expert", { change }), subject);
      const areClean = fights.filter((fight) => fight.seconds >= seconds).map(({ hits }) => hits.length === 0);
      return {
        condition: any([exactly(areClean.includes(true)), above(shareOf(areClean, Boolean), RAREST_CLEAN)]),
        measured: `no hit in ${areClean.filter(Boolean).length} of ${areClean.length} fights that lasted a whole cycle`,
      };
    },
  }));
}

const windowsAt = (step: number): ClaimTest[] =>
  fightNamesAt(step).map((subject) => ({
    subject,
    async measure(look) {
      const fights = fightsNamed(await sampleStep(look, step), subject);
      const spare = meanOf(fights.map(({ attackBeats, dodges }) => attackBeats - dodges));
      const condition = all([above(spare, 0), above(meanOf(fights.map(({ dodges }) => dodges)), 0)]);
      if (fights.length === 0) return { condition, measured: "not visited" };
      const { shotsPerSecond, attacksAfterDodge } = FightStats.of(fights).figures;
      const measured = `${shotsPerSecond.toFixed(2)} shots to dodge a second, ${tenths(attacksAfterDodge ?? 0)} attacks after a dodge`;
      return { condition, measured };
    },
  }));

export const FAIRNESS_CLAIMS: readonly DesignClaim[] = [
  {
    id: "attacks-are-rehearsed",
    modes: ["expedition"],
    statement: () => "On every seed, a lesser enemy of its chapter has shown each of a boss's attacks first",
    tests: inEachChapter((chapter) => [isRehearsed(chapter)]),
  },
  {
    id: "stages-can-be-dodged",
    modes: ["expedition"],
    statement: () => "On hard and with no upgrades, expert can get through each of a boss's stages without a hit",
    tests: inEachChapter(cleanStages),
  },
  {
    id: "fights-leave-a-window",
    modes: ["expedition"],
    statement: () => "Each room and stage has shots to dodge, and leaves more than one attack for each dodge",
    tests: inEachChapter((chapter) => fightStepsOf(chapter).flatMap(windowsAt)),
  },
];
