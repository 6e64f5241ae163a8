import { groupOf } from "../shared/content/mode.ts";
import type { Mode } from "../shared/protocol/names.ts";
import type { ModeOptions, OptionValue } from "../shared/protocol/runs.ts";
import type { Overlay, Rules } from "../shared/rules/rules.ts";
import { MODES } from "./catalog.ts";

// An option is held in the rule of its name, in its mode's group. So it reaches bots, clients, recordings and the name
// of the board as every rule does.

const optionsIn = (mode: Mode): [string, readonly OptionValue[]][] => Object.entries(MODES.find(mode)?.options ?? {});

/** The values of every mode's options, by name. */
export const OPTION_VALUES: ReadonlyMap<string, readonly OptionValue[]> = new Map(MODES.ids.flatMap(optionsIn));

/** A rule holds a number as itself, and any other value as its place in the list, from 0. */
const ruleValueOf = (value: OptionValue, values: readonly OptionValue[]): number =>
  typeof value === "number" ? value : values.indexOf(value);

function chosen(
  mode: Mode,
  isChosen: (name: string, value: OptionValue, rule: number) => boolean,
): ModeOptions | undefined {
  const entries = optionsIn(mode).flatMap(([name, values]) => {
    const value = values.slice(1).find((each) => isChosen(name, each, ruleValueOf(each, values)));
    return value === undefined ? [] : [[name, value] as const];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Those of the options that this mode has, without the defaults and in one order. Undefined if none is left. */
export const usableOptions = (mode: Mode, options: ModeOptions | undefined): ModeOptions | undefined =>
  chosen(mode, (name, value) => options?.[name] === value);

/** The options that a run with these rules is played with, as `usableOptions` gives them. */
export const optionsOf = (mode: Mode, rules: Rules): ModeOptions | undefined =>
  chosen(mode, (name, _, rule) => groupOf(rules, mode)[name] === rule);

/** The change of rules that plays a mode with these options. It passes over any that the mode lacks. */
export function overlayOfOptions(mode: Mode, options: ModeOptions = {}): Overlay {
  const entries = optionsIn(mode).flatMap(([name, values]) => {
    const value = values.find((each) => each === options[name]);
    return value === undefined ? [] : [[name, ruleValueOf(value, values)] as const];
  });
  return entries.length > 0 ? { [mode]: Object.fromEntries(entries) } : {};
}

/** Why a mode cannot be played with these options. */
export function optionsFault(mode: Mode, options: ModeOptions = {}): string | undefined {
  const own = new Map(optionsIn(mode));
  for (const [name, value] of Object.entries(options)) {
    const values = own.get(name);
    if (!values) return `${mode} has no option ${name}`;
    if (!values.includes(value)) return `give ${name} as one of ${values.join(", ")}`;
  }
  return undefined;
}
