import { bossStepOf, STEPS } from "../../../content/modes/expedition/route.ts";
import { percent, whole } from "../format.ts";
import { above } from "../statistics/conditions.ts";
import { Mean, weightedSum } from "../statistics/mean.ts";
import type { ClaimTest, DesignClaim } from "./claim.ts";
import { meanOf, shareOf, valueOf, type SampleRun } from "./sample.ts";
import { bossOf, fightStepsOf, inEachChapter, sampleChapter, stepName } from "./single-rooms.ts";

/** The steps that draw on the same rooms as this one. */
const isLike = (step: number, other: number | undefined): boolean =>
  other !== undefined && STEPS[other]?.library[0] === STEPS[step]?.library[0];

const endsAt = (step: number, { won, fights }: SampleRun): boolean => !won && isLike(step, fights.at(-1)?.step);

function outdoes(chapter: number, step: number): ClaimTest[] {
  const bossStep = bossStepOf(chapter);
  const costs: ClaimTest = {
    subject: "HP that the last stage costs",
    async measure(look) {
      const fights = (await sampleChapter(look, chapter, "normal", "average")).flatMap((run) => run.fights);
      const last = Mean.of(fights.filter(({ stage }) => stage === bossOf(chapter).stages).map(({ damage }) => damage));
      const other = Mean.of(fights.filter((fight) => isLike(step, fight.step)).map(({ damage }) => damage));
      const terms: [number, Mean][] = [
        [1, last],
        [-1, other],
      ];
      return {
        condition: above((z) => weightedSum(terms, z), 0),
        measured: `${whole(last.value)}, against ${whole(other.value)} for ${stepName(step)}`,
        severity: other.value,
      };
    },
  };
  const endings: ClaimTest = {
    subject: "runs that the boss ends",
    async measure(look) {
      const runs = await sampleChapter(look, chapter, "normal", "average");
      const [boss = 0, other = 0] = [bossStep, step].map((at) => valueOf(shareOf(runs, (run) => endsAt(at, run))));
      return {
        condition: above(meanOf(runs.map((run) => Number(endsAt(bossStep, run)) - Number(endsAt(step, run)))), 0),
        measured: `${percent(boss)}, against ${percent(other)} for ${stepName(step)}`,
        severity: other,
      };
    },
  };
  return [costs, endings];
}

/** It is judged in whole runs, with the builds that heroes bring, because that is how a player meets each fight. */
export const BOSS_CLAIM: DesignClaim = {
  id: "boss-is-hardest-fight",
  modes: ["expedition"],
  statement: () =>
    "In each chapter, the boss's last stage alone costs average more HP than any other fight, and the boss ends more runs",
  tests: inEachChapter((chapter) =>
    fightStepsOf(chapter)
      .slice(0, -1)
      .flatMap((step) => outdoes(chapter, step)),
  ),
};
