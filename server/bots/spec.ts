import { PERSONAS, RESTRICTIONS, type PersonaName, type Restriction } from "../../shared/protocol/names.ts";

export interface BotSpec {
  readonly persona: PersonaName;
  readonly restriction: Restriction | undefined;
}

function oneOf<Name extends string>(kind: string, names: readonly Name[], given: string): Name {
  const name = names.find((candidate) => candidate === given);
  if (!name) throw new Error(`${JSON.stringify(given)} is not a ${kind}. Choose from ${names.join(", ")}.`);
  return name;
}

/** Reads `PERSONA` or `PERSONA+RESTRICTION`, and throws a one-line error for anything else. */
export function parseBotSpec(text: string): BotSpec {
  const [persona = "", restriction, ...more] = text.split("+").map((part) => part.trim());
  if (more.length > 0) throw new Error(`A bot takes one restriction, and ${JSON.stringify(text)} has more.`);
  return {
    persona: oneOf("persona", PERSONAS, persona),
    restriction: restriction === undefined ? undefined : oneOf("restriction", RESTRICTIONS, restriction),
  };
}

export const formatBotSpec = ({ persona, restriction }: BotSpec): string =>
  restriction ? `${persona}+${restriction}` : persona;
