import { ATTRIBUTES } from "../../../shared/protocol/growth.ts";
import type { RuleValues, RunDescription } from "../../../shared/protocol/lab.ts";
import { GRADES, type Difficulty } from "../../../shared/protocol/names.ts";
import type { AbilityAssignment } from "../abilities/assignment.ts";
import type { LabelledSetup } from "../cell.ts";
import type { ExperimentPlan } from "../plan.ts";
import type { RunRecord } from "../run-record.ts";
import { simCommand } from "../sim-command.ts";

/** Undefined where a column does not apply to a run. A list holds ids, which have no spaces. */
export type Value = string | number | readonly string[] | undefined;

/** What a run was played under. */
export interface RunConditions extends LabelledSetup {
  readonly difficulty: Difficulty;
  readonly bot: string;
  readonly description: RunDescription;
  /** Every rule that differs from the game's own. */
  readonly tuning: RuleValues;
  /** The value of each swept rule. */
  readonly swept: RuleValues;
  readonly assignment?: AbilityAssignment;
}

export type Column = readonly [name: string, valueOf: (record: RunRecord, conditions: RunConditions) => Value];

const thousandths = (value: number): number => Number(value.toFixed(3));

const RESULT: Column[] = [
  ["mode", (_, { setup }) => setup.mode],
  ["difficulty", (_, { difficulty }) => difficulty],
  ["bot", (_, { bot }) => bot],
  ["seed", ({ run }) => run.seed],
  ["outcome", ({ run }) => run.outcome],
  ["seconds", ({ run }) => thousandths(run.seconds)],
  ["damageTaken", ({ damageTaken }) => thousandths(damageTaken)],
  ["kind", (_, { kind }) => kind],
  ["variant", (_, { variant }) => variant],
  ["alsoVariants", (_, { alsoVariants }) => alsoVariants?.join(" | ") || undefined],
];

const ENDING: Column[] = [
  ["goal", ({ run }) => run.goal],
  ["round", ({ run }) => run.round],
  ["rounds", ({ survival }) => survival && thousandths(survival.roundsLasted)],
  ["room", ({ run }) => run.room],
  ["causeOfDeath", ({ killingBlow }) => killingBlow?.move],
  ["killer", ({ killingBlow }) => killingBlow?.enemy],
  ["killerVariant", ({ killingBlow }) => killingBlow?.variant],
  ["killerAffix", ({ killingBlow }) => killingBlow?.affix],
  ["bossStage", ({ killingBlow }) => killingBlow?.stage],
  ["error", ({ run }) => run.fault],
  ["hpPercent", ({ hpPercents }) => hpPercents.at(-1)],
  ...GRADES.map((grade): Column => [grade, ({ grades }) => grades[grade]]),
];

const ASSIGNMENT: Column[] = [
  ["forced", (_, { assignment }) => assignment?.forced],
  ["banned", (_, { assignment }) => assignment?.banned],
];

const buildColumns = (seat: number): Column[] => [
  [`build${seat + 1}.abilities`, ({ builds }) => builds[seat]?.abilities],
  ...ATTRIBUTES.map((name): Column => [
    `build${seat + 1}.upgrades.${name}`,
    ({ builds }) => builds[seat]?.levels[name],
  ]),
];

function commandOf(
  { run: { seed } }: RunRecord,
  { setup, difficulty, bot, tuning, description }: RunConditions,
): string {
  const { mode, party, latencyMs } = setup;
  return simCommand({ mode, difficulty, bot, party, latencyMs, seed, tuning }, description.flags);
}

const REPETITION: Column[] = [
  ["party", (_, { setup }) => setup.party],
  ["latencyMs", (_, { setup }) => setup.latencyMs],
  ...(["level", "song", "bpm", "beatsPerBar", "hero", "weapon"] as const).map((name): Column => [
    name,
    (_, { description }) => description[name] ?? undefined,
  ]),
  ["hash", ({ run }) => run.hash],
  ["command", commandOf],
];

/** They depend only on the party's size and the swept rules, so the rows of different modes can be put together. */
export const columnsOf = ({ sweeps, party }: ExperimentPlan): Column[] => [
  ...RESULT,
  ...sweeps.map(({ path }): Column => [path, (_, { swept }) => swept[path]]),
  ...ENDING,
  ...Array.from({ length: party }, (_, seat) => buildColumns(seat)).flat(),
  ...ASSIGNMENT,
  ...REPETITION,
];
