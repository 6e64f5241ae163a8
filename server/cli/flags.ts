import { isDeepStrictEqual } from "node:util";
import { InvalidArgumentError, Option } from "commander";
import { DEFAULT_MODE, MODES } from "../../content/catalog.ts";
import { overlayOfOptions } from "../../content/mode-options.ts";
import type { Level } from "../../shared/levels/level.ts";
import { MAX_LATENCY_MS } from "../../shared/protocol/lab.ts";
import {
  DIFFICULTIES,
  DIFFICULTY_CHOICES,
  difficultyOf,
  MAX_HEROES,
  PERSONAS,
  RESTRICTIONS,
  type Difficulty,
  type Mode,
} from "../../shared/protocol/names.ts";
import { splitChange } from "../../shared/rules/relative.ts";
import type { Overlay } from "../../shared/rules/rules.ts";
import type { AnyBotSpec } from "../bots/spec.ts";
import { checkTuning } from "../tuning/check.ts";
import { checkTogether } from "../tuning/contradictions.ts";
import { whyIdle, type Scope } from "../tuning/idle.ts";
import { loadTuning } from "../tuning/read.ts";
import type { Tuning } from "../tuning/tuning.ts";
import { loadBot } from "./load-bot.ts";
import { printOneLine } from "./one-line.ts";
import { modesWithOption, optionsAmong } from "./option-flags.ts";

/** Bad usage or input. The command prints its message as one line and exits with status 2. */
export class UsageError extends Error {}

/** A flag whose parser adds each value to the earlier ones. Any other flag with a value may be given only once. */
export class RepeatableOption extends Option {}

/** Turns a flag's text into its value, or throws an `InvalidArgumentError` that says what is allowed. */
type Parser<Value> = (text: string) => Value;

const MAX_SEED = 2 ** 32 - 1;
export const PLAIN_NUMBER = /^-?\d*\.?\d+(?:e[-+]?\d+)?$/i;
/** An operator may follow the `=` or come before it, and one that multiplies or divides needs none. */
const SETTING = /^([^=]+?)(?:=|(?=[-+]=|[*×/÷]))(.+)$/;

export const wholeNumber =
  (min: number, max: number): Parser<number> =>
  (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };

export const oneOf =
  <Name extends string>(names: readonly Name[]): Parser<Name> =>
  (text) => {
    const name = names.find((candidate) => candidate === text);
    if (name === undefined) throw new InvalidArgumentError(`Choose from: ${names.join(", ")}.`);
    return name;
  };

export const parseDifficulty: Parser<Difficulty> = (text) => {
  const difficulty = difficultyOf(text);
  if (difficulty === undefined) throw new InvalidArgumentError(`Choose from: ${DIFFICULTY_CHOICES}.`);
  return difficulty;
};

export const parseBot: Parser<AnyBotSpec> = (text) => {
  try {
    return loadBot(text);
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
};

const BOT_HELP =
  `${PERSONAS.join(", ")}, a persona FILE.yaml or your own FILE.mjs; ` +
  `a persona may add any of +${RESTRICTIONS.join(", +")}, and a policy such as +move:corner+press:hold-shoot`;

/** A flag with one value, whose default is written as a user would type it. */
export const flag = <Value>(flags: string, description: string, parse: Parser<Value>, fallback: string): Option =>
  new Option(flags, description).argParser(parse).default(parse(fallback), fallback);

/**
 * A flag that takes a comma-separated list, and may be repeated to add to it. Its value is an array without repeats.
 * With no `fallback`, it is undefined until the flag is given.
 */
export function listFlag<Value>(flags: string, description: string, parse: Parser<Value>, fallback?: string): Option {
  const itemsOf = (text: string): Value[] => text.split(",").map((item) => parse(item.trim()));
  const defaults = fallback === undefined ? undefined : itemsOf(fallback);
  return new RepeatableOption(flags, description).default(defaults, fallback).argParser((text, earlier?: Value[]) => {
    const items = [...(earlier && earlier !== defaults ? earlier : []), ...itemsOf(text)];
    return items.filter((item, index) => items.findIndex((other) => isDeepStrictEqual(item, other)) === index);
  });
}

export const modeFlag = (modes = MODES.ids): Option =>
  flag("--mode <mode>", modes.join(", "), oneOf(modes), DEFAULT_MODE);

export const modesFlag = (modes: readonly string[], fallback: string): Option =>
  listFlag("--mode <modes>", `any of ${modes.join(",")}`, oneOf(modes), fallback);

export const difficultyFlag = (): Option =>
  flag("--difficulty <difficulty>", DIFFICULTY_CHOICES, parseDifficulty, "normal");

export const difficultiesFlag = (): Option =>
  listFlag("--difficulty <difficulties>", `with commas between: ${DIFFICULTY_CHOICES}`, parseDifficulty, "normal");

export const botFlag = (): Option => flag("--bot <bot>", BOT_HELP, parseBot, "average");

export const botsFlag = (): Option => listFlag("--bot <bots>", `with commas between: ${BOT_HELP}`, parseBot, "average");

export const partyFlag = (): Option => flag("--party <heroes>", "how many heroes", wholeNumber(1, MAX_HEROES), "1");

export const seedFlag = (description = "the same seed gives the same result"): Option =>
  flag("--seed <n>", description, wholeNumber(0, MAX_SEED), "1");

export const latencyFlag = (): Option =>
  flag("--latency <ms>", "model a link with this round trip", wholeNumber(0, MAX_LATENCY_MS), "0");

export const jsonFlag = (): Option => new Option("--json", "print the result as JSON");

/** A flag that may be given many times. Its value is an array, in the order given. */
export const repeatedFlag = <Value>(flags: string, description: string, parse: Parser<Value>): Option =>
  new RepeatableOption(flags, description)
    .argParser((text, earlier: Value[]) => [...earlier, parse(text)])
    .default([], "none");

export const tuningFlag = (): Option =>
  repeatedFlag("--tuning <file>", "YAML or JSON with any part of the rules; may be repeated", (path) => path);

/** A `--set` flag. */
interface Setting {
  readonly text: string;
  readonly overlay: Overlay;
}

/** The path is checked later, by `loadTunings`, because it may be one of a level file's. */
function parseSetting(text: string): Setting {
  const [, path, value = ""] = SETTING.exec(text) ?? [];
  if (path !== undefined && (PLAIN_NUMBER.test(value) || splitChange(value)))
    return { text, overlay: { [path]: value } };
  throw new InvalidArgumentError(
    "Give a path and a number, such as hero.hp=400, or a change, such as hero.hp=x0.8, hero.hp+=10 or hero.hp=-20%.",
  );
}

export const setFlag = (): Option =>
  repeatedFlag(
    "--set <path=value>",
    "set one rule, or change it as in 'hero.hp=*0.8' or hero.hp+=10, after any tuning file; may be repeated",
    parseSetting,
  );

/** The values of `tuningFlag` and `setFlag`, and of the flags that say where they are played, if a command has those. */
export interface TuningFlags {
  readonly tuning: readonly string[];
  readonly set?: readonly Setting[];
  readonly mode?: Mode | readonly Mode[];
  readonly difficulty?: Difficulty | readonly Difficulty[];
}

const playedScope = ({ mode = MODES.ids, difficulty = DIFFICULTIES }: TuningFlags, level?: Level): Scope => ({
  modes: level ? [level] : [mode].flat(),
  difficulties: [difficulty].flat(),
});

/** Each flag such as `--arena` sets a rule. It is refused if no mode that is played has that option. */
const optionTunings = (flags: TuningFlags, { modes }: Scope): Tuning[] =>
  Object.entries(optionsAmong(flags)).flatMap(([name, value]) => {
    const owners = modesWithOption(name);
    if (!owners.some((mode) => modes.includes(mode)))
      throw new UsageError(`--${name} needs --mode ${owners.join(" or ")}`);
    return owners.map((mode) => overlayOfOptions(mode, { [name]: value }));
  });

/**
 * Reads the files, and returns every tuning in the order in which it applies. Rejects with a `TuningError`. One that
 * has no effect in the scope gets only a warning, because the commands in a stored report list every tuned rule.
 */
export async function loadTunings(
  flags: TuningFlags,
  level?: Level,
  scope = playedScope(flags, level),
): Promise<Tuning[]> {
  const { tuning: files, set = [] } = flags;
  const settings = set.map(({ overlay }) => checkTuning(overlay, "--set", level));
  const tunings = [...(await Promise.all(files.map((path) => loadTuning(path, level)))), ...settings];
  const options = optionTunings(flags, scope);
  if (tunings.length === 0) return options;
  checkTogether(
    tunings,
    [...files, ...(set.length > 0 ? ["--set"] : [])].join(" and "),
    scope.modes,
    scope.difficulties,
  );
  const names = [...files.map((path) => `--tuning ${path}`), ...set.map(({ text }) => `--set ${text}`)];
  whyIdle(tunings, scope).forEach((reason, index) => {
    if (reason) printOneLine(`warning: ${names[index]} has no effect: ${reason}`);
  });
  return [...tunings, ...options];
}
