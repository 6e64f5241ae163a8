import type { Overlay } from "../../../shared/rules/rules.ts";
import { CYCLES } from "../../../content/enemies/warden/cycles.ts";
import { STEPS } from "../../../content/modes/expedition/route.ts";
import type { FightRecord } from "../expedition/fight-log.ts";
import type { Look } from "./claim.ts";
import type { Sample } from "./sample.ts";

/** With this much HP the hero never dies, so no fight is cut short. */
const ENDLESS_HP = 1_000_000;
/** A factor on the runs for each of `FIGHT_STEPS`. A short fight with few hits in it needs many more visits. */
const SCALES = [8, 3, 2, 1, 1, 1, 0.6, 0.4];

export const BOSS_STEP = STEPS.findIndex(({ kind }) => kind === "boss");

/** The steps of the route that have a fight. A room library that two steps share is measured at the first. */
export const FIGHT_STEPS: readonly number[] = STEPS.flatMap(({ kind, library }, step) =>
  kind !== "event" && kind !== "scenery" && STEPS.findIndex((each) => each.library[0] === library[0]) === step
    ? [step]
    : [],
);

export const stepName = (step: number): string =>
  `step ${step} (${STEPS[step]?.isBranch ? "branch" : STEPS[step]?.kind})`;

const fightName = ({ stage, template }: FightRecord): string => (stage > 0 ? `stage ${stage}` : template);

/** Rules under which a hero with no upgrades, who cannot die, starts at this step. */
export const unkillableHeroAt = (step: number): Overlay => ({
  hero: { hp: ENDLESS_HP },
  expedition: { firstStep: step },
});

/** Plays one step's rooms alone. Every room meets the same hero, so neither growth nor survivorship biases its cost. */
export function sampleStep(look: Look, step: number): Promise<Sample> {
  const scale = (SCALES[FIGHT_STEPS.indexOf(step)] ?? 1) * (STEPS[step]?.library.length ?? 1);
  return look.sample("normal", "average", { scale, change: unkillableHeroAt(step), isOneRoom: true });
}

/** The names of a step's rooms, or of the Warden's stages. */
export const fightNamesAt = (step: number): string[] =>
  step === BOSS_STEP
    ? CYCLES.map((_, index) => `stage ${index + 1}`)
    : (STEPS[step]?.library.map(({ name }) => name).sort() ?? []);

export const fightsNamed = (sample: Sample, name: string): FightRecord[] =>
  sample.flatMap((run) => run.fights).filter((fight) => fightName(fight) === name);
