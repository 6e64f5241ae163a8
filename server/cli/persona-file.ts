import { PERSONAS, type PersonaName } from "../../shared/protocol/names.ts";
import { ReadOnlyRule } from "../../shared/rules/spec.ts";
import { TRAIT_RULES } from "../bots/personas.ts";
import type { BotSpec } from "../bots/spec.ts";
import { describeValue, isMapping, RulesChecker, TuningError } from "../tuning/check.ts";
import { parseKeys } from "../tuning/read.ts";
import { plainWord } from "../tuning/shape.ts";

/** Throws a `TuningError` that names `file`. Keys and numbers are read as leniently as a tuning file's. */
export function parsePersona(text: string, file: string): Pick<BotSpec, "persona" | "traits" | "file"> {
  function refuse(problem: string): never {
    throw new TuningError(`${file}: ${problem}`);
  }
  const data = parseKeys(text, { name: file, sort: "persona" });
  if (!isMapping(data) || Object.keys(data).length === 0)
    refuse(`it must hold "extends: average" or the like, and any of ${Object.keys(TRAIT_RULES).join(", ")}`);
  const [, base = "average"] = Object.entries(data).find(([key]) => plainWord(key) === "extends") ?? [];
  const persona: PersonaName =
    PERSONAS.find((name) => typeof base === "string" && plainWord(base) === name) ??
    refuse(`extends is ${describeValue(base)}, but must be one of ${PERSONAS.join(", ")}`);
  const traits: Record<string, number | string> = {};
  const shape = { extends: new ReadOnlyRule(persona), ...TRAIT_RULES };
  new RulesChecker((_, problem) => refuse(problem)).group(shape, data, [], traits);
  delete traits.extends;
  return { persona, traits, file };
}
