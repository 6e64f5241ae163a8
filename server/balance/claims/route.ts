import { bossStepOf, STEPS } from "../../../content/modes/expedition/route.ts";
import type { FightRecord } from "../expedition/fight-log.ts";
import { percent, whole } from "../format.ts";
import { above, all, any, below, type Condition } from "../statistics/conditions.ts";
import { Mean, weightedSum } from "../statistics/mean.ts";
import { sum } from "../totals.ts";
import type { ClaimTest, DesignClaim, Look } from "./claim.ts";
import { describe, type Sample, type SampleRun } from "./sample.ts";
import {
  fightNamesAt,
  fightsNamed,
  fightStepsOf,
  inEachChapter,
  sampleChapter,
  sampleStep,
  stepName,
} from "./single-rooms.ts";

/** How far a room may stray from the mean of its library's rooms. */
const PARALLEL_MARGIN = 0.25;
/** The least that the hardest elite room costs, of its boss's three stages together. */
const ELITE_SHARE = 0.5;

const mainStepsOf = (chapter: number): number[] => fightStepsOf(chapter).filter((step) => !STEPS[step]?.isBranch);

/** The places among a chapter's main steps over which a growing hero's toll is compared. */
const ROUTE_PARTS = { "first three fights": [0, 1, 2], "other minion rooms": [3, 4], "elite and boss": [5, 6] };

const damageIn = (fights: readonly FightRecord[]): number[] => fights.map(({ damage }) => damage);
const runCosts = (sample: Sample): number[] => sample.map(({ fights }) => sum(damageIn(fights)));
const roomCosts = (sample: Sample, step: number): Mean[] =>
  fightNamesAt(step).map((name) => Mean.of(damageIn(fightsNamed(sample, name))));

/** A part of the route, and what it cost in each run. */
interface Part {
  readonly name: string;
  readonly costs: (look: Look) => Promise<number[]>;
}

/** Each part must cost more than the one before, and the first more than nothing. */
const rising = (parts: readonly Part[], format: (value: number) => string, unit: string): ClaimTest[] =>
  parts.map(({ name, costs }, index) => ({
    subject: name,
    async measure(look) {
      const [own, before] = await Promise.all([costs(look), parts[index - 1]?.costs(look)]);
      const cost = Mean.of(own);
      const terms: [number, Mean][] = before
        ? [
            [1, cost],
            [-1, Mean.of(before)],
          ]
        : [[1, cost]];
      return {
        condition: above((z) => weightedSum(terms, z), 0),
        measured: `${describe((z) => cost.estimateAt(z), format)} ${unit}`,
      };
    },
  }));

/** The share of its max HP that a growing hero loses in a room, over these steps. */
function tollOf({ fights }: SampleRun, steps: readonly number[]): number {
  return sum(fights.filter(({ step }) => steps.includes(step)).map(({ toll }) => toll)) / steps.length;
}

function rises(chapter: number): ClaimTest[] {
  const [mainSteps, bossStep] = [mainStepsOf(chapter), bossStepOf(chapter)];
  const steps = mainSteps.map((step): Part => ({
    name: stepName(step),
    costs: async (look) => runCosts(await sampleStep(look, step)),
  }));
  const stages = fightNamesAt(bossStep).map((name): Part => ({
    name,
    costs: async (look) => damageIn(fightsNamed(await sampleStep(look, bossStep), name)),
  }));
  const tolls = Object.entries(ROUTE_PARTS).map(([name, places]): Part => ({
    name,
    costs: async (look) => {
      const within = mainSteps.filter((_, place) => places.includes(place));
      return (await sampleChapter(look, chapter, "easy", "average")).map((run) => tollOf(run, within));
    },
  }));
  return [
    ...rising(steps, whole, "HP"),
    ...rising(stages, whole, "HP"),
    ...rising(tolls, percent, "of max HP a room, in whole runs"),
  ];
}

const matching = (step: number): ClaimTest[] =>
  fightNamesAt(step).map((name, room) => ({
    subject: stepName(step),
    async measure(look) {
      const costs = roomCosts(await sampleStep(look, step), step);
      /** This room's cost, less a multiple of the mean of all the rooms' costs. */
      const over = (factor: number) => (z: number) =>
        weightedSum(
          costs.map((cost, index) => [Number(index === room) - factor / costs.length, cost]),
          z,
        );
      return {
        condition: all([above(over(1 - PARALLEL_MARGIN), 0), below(over(1 + PARALLEL_MARGIN), 0)]),
        measured: `${name} ${whole(costs[room]?.value ?? NaN)} HP`,
      };
    },
  }));

const elitesApproach = (chapter: number): ClaimTest => ({
  subject: "elite rooms",
  async measure(look) {
    const step = STEPS.findIndex((each) => each.chapter === chapter && each.kind === "elite");
    const [elites, bosses] = await Promise.all([sampleStep(look, step), sampleStep(look, bossStepOf(chapter))]);
    const [costs, boss] = [roomCosts(elites, step), Mean.of(runCosts(bosses))];
    const each = (compare: typeof above, share: number): Condition[] =>
      costs.map((cost) =>
        compare(
          (z) =>
            weightedSum(
              [
                [1, cost],
                [-share, boss],
              ],
              z,
            ),
          0,
        ),
      );
    const shares = fightNamesAt(step).map(
      (name, room) => `${name} ${percent((costs[room]?.value ?? NaN) / boss.value)}`,
    );
    return {
      condition: all([any(each(above, ELITE_SHARE)), ...each(below, 1)]),
      measured: `${shares.join(", ")} of the boss's cost`,
    };
  },
});

export const ROUTE_CLAIMS: readonly DesignClaim[] = [
  {
    id: "difficulty-rises-along-route",
    modes: ["expedition"],
    statement: () =>
      "Each fight of the main route, and each of a boss's stages, costs the same hero more HP than the one before, " +
      "and a hero's growth does not keep up",
    tests: inEachChapter(rises),
  },
  {
    id: "parallel-rooms-match",
    modes: ["expedition"],
    statement: () => "Each room costs the same hero within 25% of the mean of the rooms that can take its place",
    tests: inEachChapter((chapter) => fightStepsOf(chapter).slice(0, -1).flatMap(matching)),
  },
  {
    id: "elites-approach-boss",
    modes: ["expedition"],
    statement: () => "The hardest elite room costs at least half of what its boss's three stages do, and no more",
    tests: inEachChapter((chapter) => [elitesApproach(chapter)]),
  },
];
