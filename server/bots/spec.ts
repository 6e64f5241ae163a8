import { PERSONAS, RESTRICTIONS, type PersonaName, type Restriction } from "../../shared/protocol/names.ts";
import type { Persona } from "./personas.ts";
import { isPolicyPart, parsePolicy, policyParts, type Policy } from "./policies/policy.ts";

export interface BotSpec {
  readonly persona: PersonaName;
  /** Traits that replace the persona's own. */
  readonly traits?: Partial<Persona> | undefined;
  readonly restrictions: readonly Restriction[];
  readonly policy?: Policy | undefined;
}

function oneOf<Name extends string>(kind: string, names: readonly Name[], given: string): Name {
  const name = names.find((candidate) => candidate === given);
  if (!name) throw new Error(`${JSON.stringify(given)} is not a ${kind}. Choose from ${names.join(", ")}.`);
  return name;
}

/** Reads a persona with any restrictions after it, such as `expert+no-dash`. It throws a one-line error for anything else. */
export function parseBotSpec(text: string): BotSpec {
  const [persona = "", ...parts] = text.split("+").map((part) => part.trim());
  const restrictions = parts.filter((part) => !isPolicyPart(part));
  return {
    persona: oneOf("persona", PERSONAS, persona),
    restrictions: [...new Set(restrictions)].map((name) => oneOf("restriction", RESTRICTIONS, name)),
    policy: parsePolicy(parts),
  };
}

export const formatBotSpec = ({ persona, restrictions, policy }: BotSpec): string =>
  [persona, ...restrictions, ...policyParts(policy)].join("+");
