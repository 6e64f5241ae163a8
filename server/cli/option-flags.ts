import { InvalidArgumentError, Option } from "commander";
import { MODES } from "../../content/catalog.ts";
import { OPTION_VALUES } from "../../content/mode-options.ts";
import type { ModeOptions, OptionValue } from "../../shared/protocol/runs.ts";

export const modesWithOption = (name: string): string[] =>
  MODES.all.filter(({ options }) => options?.[name]).map(({ id }) => id);

function optionFlag(name: string, values: readonly OptionValue[]): Option {
  const where = `in ${modesWithOption(name).join(" and ")}`;
  if (values.includes(true)) return new Option(`--${name}`, `${where}, play the ${name} form`);
  const placeholder = typeof values[0] === "number" ? "n" : "id";
  return new Option(`--${name} <${placeholder}>`, `${where}: ${values.join(", ")} (default: ${values[0]})`).argParser(
    (text) => {
      const value = values.find((each) => String(each) === text);
      if (value === undefined) throw new InvalidArgumentError(`Choose from: ${values.join(", ")}.`);
      return value;
    },
  );
}

/** A flag for each option of any mode, such as `--arena`. */
export const optionFlags = (): Option[] => [...OPTION_VALUES].map(([name, values]) => optionFlag(name, values));

/** The options among a command's parsed flags. */
export const optionsAmong = (flags: object): ModeOptions =>
  Object.fromEntries(Object.entries(flags as ModeOptions).filter(([name]) => OPTION_VALUES.has(name)));
