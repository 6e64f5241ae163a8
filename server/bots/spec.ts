import { PERSONAS, RESTRICTIONS, type PersonaName, type Restriction } from "../../shared/protocol/names.ts";
import type { Persona } from "./personas.ts";
import { isPolicyPart, parsePolicy, policyParts, type Policy } from "./policies/policy.ts";

/** The built-in bot. It is only data, so it is the one kind of bot that a room, a route or a job takes. */
export interface BotSpec {
  readonly persona: PersonaName;
  /** Traits that replace the persona's own. */
  readonly traits?: Partial<Persona> | undefined;
  /** The persona file that those came from, as the user typed its path. It is only a name: nothing reads it again. */
  readonly file?: string | undefined;
  readonly restrictions: readonly Restriction[];
  readonly policy?: Policy | undefined;
}

/** A user's own code. Only a command's `--bot` makes one. */
export interface ModuleSpec {
  /** Its path as the user typed it. */
  readonly file: string;
  readonly moduleUrl: string;
  /** Set if its import threw, hung or exited. Each of its runs then ends at once with this message. */
  readonly importFault?: string | undefined;
}

export type AnyBotSpec = BotSpec | ModuleSpec;

export const isModule = (spec: AnyBotSpec): spec is ModuleSpec => "moduleUrl" in spec;

function oneOf<Name extends string>(kind: string, names: readonly Name[], given: string): Name {
  const name = names.find((candidate) => candidate === given);
  if (!name) throw new Error(`${JSON.stringify(given)} is not a ${kind}. Choose from ${names.join(", ")}.`);
  return name;
}

const DIMENSION_RESTRICTIONS: readonly Restriction[] = ["attack-only", "survival-only", "speed-only"];

/** Reads what follows a persona, split at each `+`. It throws a one-line error for anything else. */
export function parseBotParts(typed: readonly string[]): Pick<BotSpec, "restrictions" | "policy"> {
  const parts = typed.map((part) => part.trim());
  const names = new Set(parts.filter((part) => !isPolicyPart(part)));
  const restrictions = [...names].map((name) => oneOf("restriction", RESTRICTIONS, name));
  const [one, other] = restrictions.filter((name) => DIMENSION_RESTRICTIONS.includes(name));
  if (other) throw new Error(`${one} and ${other} contradict each other: each forbids what the other buys.`);
  return { restrictions, policy: parsePolicy(parts) };
}

/** Reads a persona with any restrictions after it, such as `expert+no-dash`. It throws a one-line error for anything else. */
export function parseBotSpec(text: string): BotSpec {
  const [persona = "", ...parts] = text.split("+");
  return { persona: oneOf("persona", PERSONAS, persona.trim()), ...parseBotParts(parts) };
}

/** The text that `--bot` takes for this bot. It may hold a path, so quote it for a shell. */
export const formatBotSpec = (spec: AnyBotSpec): string =>
  isModule(spec) ? spec.file : [spec.file ?? spec.persona, ...spec.restrictions, ...policyParts(spec.policy)].join("+");
