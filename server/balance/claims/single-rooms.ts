import { ENEMIES } from "../../../content/catalog.ts";
import { CHAPTERS } from "../../../content/modes/expedition/chapters.ts";
import { enemiesOfRoom } from "../../../content/modes/expedition/rooms.ts";
import { bossStepOf, firstStepOf, spanOf, STEPS } from "../../../content/modes/expedition/route.ts";
import type { EnemyDefinition } from "../../../shared/content/enemy.ts";
import type { Difficulty } from "../../../shared/protocol/names.ts";
import type { Overlay } from "../../../shared/rules/rules.ts";
import type { FightRecord } from "../expedition/fight-log.ts";
import type { ClaimTest, DesignClaim, Look } from "./claim.ts";
import type { Sample } from "./sample.ts";
import type { Sampler } from "./sampler.ts";

/** With this much HP the hero never dies, so no fight is cut short. */
const ENDLESS_HP = 1_000_000;
/** A factor on the runs for each of a chapter's fights. A short fight with few hits in it needs many more visits. */
const SCALES = [8, 3, 2, 1, 1, 1, 0.6, 0.4];

/** The tests of a claim that is made of each chapter that a run plays. Their subjects name it. */
export const inEachChapter =
  (testsOf: (chapter: number, sampler: Sampler) => ClaimTest[]): DesignClaim["tests"] =>
  (sampler) => {
    const { first, last } = spanOf(sampler.rules("normal"));
    return CHAPTERS.map((_, index) => index + 1)
      .filter((chapter) => chapter >= chapterAt(first) && chapter <= chapterAt(last))
      .flatMap((chapter) =>
        testsOf(chapter, sampler).map((test) => ({ ...test, subject: `chapter ${chapter}, ${test.subject}` })),
      );
  };

/** Whole runs of one chapter alone. */
export const sampleChapter = (look: Look, chapter: number, difficulty: Difficulty, bot: string): Promise<Sample> =>
  look.sample(difficulty, bot, { change: { expedition: { chapter, lastChapter: chapter } } });

const chapterAt = (step: number): number => STEPS[step]?.chapter ?? 1;

export function bossOf(chapter: number): EnemyDefinition {
  const [kind = ""] = STEPS[bossStepOf(chapter)]?.library.flatMap(enemiesOfRoom) ?? [];
  return ENEMIES.get(kind);
}

/** The steps of a chapter that have a fight. A room library that two steps share is measured at the first. */
export const fightStepsOf = (chapter: number): number[] =>
  STEPS.flatMap(({ kind, library }, step) => {
    const isFirstUse = STEPS.findIndex((each) => each.library[0] === library[0]) === step;
    return chapterAt(step) === chapter && kind !== "event" && kind !== "scenery" && isFirstUse ? [step] : [];
  });

export const stepName = (step: number): string =>
  `step ${step} (${STEPS[step]?.isBranch ? "branch" : STEPS[step]?.kind})`;

const fightName = ({ stage, template }: FightRecord): string => (stage > 0 ? `stage ${stage}` : template);

/**
 * Rules under which a hero with no upgrades, who cannot die, starts at this step. Enemies lack the HP that they
 * have to match the builds that are brought to their chapter.
 */
export function unkillableHeroAt(step: number): Overlay {
  const chapter = chapterAt(step);
  const chapters = Object.fromEntries(CHAPTERS.map(({ id, buildPower }) => [id, { hp: 1 / buildPower, dealtGold: 0 }]));
  return {
    hero: { hp: ENDLESS_HP },
    expedition: { chapter, lastChapter: chapter, chapters, firstStep: step - firstStepOf(chapter) },
  };
}

/** Plays one step's rooms alone. Every room meets the same hero, so neither growth nor survivorship biases its cost. */
export function sampleStep(look: Look, step: number): Promise<Sample> {
  const scale = (SCALES[fightStepsOf(chapterAt(step)).indexOf(step)] ?? 1) * (STEPS[step]?.library.length ?? 1);
  return look.sample("normal", "average", { scale, change: unkillableHeroAt(step), isOneRoom: true });
}

/** The names of a step's rooms, or of its boss's stages. */
export const fightNamesAt = (step: number): string[] =>
  STEPS[step]?.kind === "boss"
    ? (bossOf(chapterAt(step)).cycles ?? []).map((_, index) => `stage ${index + 1}`)
    : (STEPS[step]?.library.map(({ name }) => name).sort() ?? []);

export const fightsNamed = (sample: Sample, name: string): FightRecord[] =>
  sample.flatMap((run) => run.fights).filter((fight) => fightName(fight) === name);
