import { PERSONAS, type PersonaName } from "../../shared/protocol/names.ts";
import { ReadOnlyRule, rule, type Rule } from "../../shared/rules/spec.ts";
import { PERSONA_TRAITS, type Persona } from "../bots/personas.ts";
import type { BotSpec } from "../bots/spec.ts";
import { describeValue, isMapping, RulesChecker, TuningError } from "../tuning/check.ts";
import { parseKeys } from "../tuning/read.ts";
import { plainWord } from "../tuning/shape.ts";

const USUAL = PERSONA_TRAITS.average;

/** What a persona file may say of each trait. */
const TRAIT_RULES: Record<keyof Persona, Rule> = {
  biasMs: rule(USUAL.biasMs, "ms", "Mean error of a press", { min: -250, max: 250 }),
  deviationMs: rule(USUAL.deviationMs, "ms", "Standard deviation of that error", { max: 250 }),
  reactionMs: rule(USUAL.reactionMs, "ms", "Delay from seeing something to answering it", { max: 2000 }),
  aimError: rule(USUAL.aimError, "px", "Standard deviation of the error in a target's position", { max: 500 }),
  lapses: rule(USUAL.lapses, "share", "Beats on which it makes no new decision"),
  judgement: rule(USUAL.judgement, "share", "Beats on which it notices danger, and on which it chooses well"),
};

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
