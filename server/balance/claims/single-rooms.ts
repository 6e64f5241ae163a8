import type { Overlay } from "../../../shared/rules/rules.ts";
import { STEPS } from "../../../content/modes/expedition/route.ts";
import type { FightRecord } from "../expedition/fight-log.ts";
import type { Sample } from "./sample.ts";
import type { Sampler } from "./sampler.ts";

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
export function sampleStep(sampler: Sampler, step: number): Promise<Sample> {
  const scale = (SCALES[FIGHT_STEPS.indexOf(step)] ?? 1) * (STEPS[step]?.library.length ?? 1);
  return sampler.sample("normal", "average", { scale, change: unkillableHeroAt(step), isOneRoom: true });
}

/** Groups a sample's fights by room, or by the Warden's stage. */
export function fightsByName(sample: Sample): [name: string, visits: FightRecord[]][] {
  const fights = sample.flatMap((run) => run.fights);
  const names = [...new Set(fights.map(fightName))].sort();
  return names.map((name) => [name, fights.filter((fight) => fightName(fight) === name)]);
}
