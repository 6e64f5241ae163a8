import { ATTRIBUTES, type Attribute } from "../../../shared/protocol/growth.ts";

export const PLAIN_MOVES = ["still", "corner", "wall", "cover", "circle", "chase", "flee", "kite"] as const;
/** These use a level's platforms, pits and checkpoints. */
const TERRAIN_MOVES = ["perch", "fall", "camp"] as const;
const MOVES = [...PLAIN_MOVES, ...TERRAIN_MOVES];
export type Move = (typeof MOVES)[number];

/** Each of these replaces all of a persona's presses. `tap` is once a beat, with the persona's timing. */
export const ATTACK_PRESSES = ["none", "hold-shoot", "mash-shoot", "mash-strike", "tap-shoot", "tap-strike"] as const;
/** Each of these is made on top of the other presses. */
export const EXTRA_PRESSES = ["mash-jump", "mash-dash", "mash-slam", "mash-anchor", "tap-dash", "tap-anchor"] as const;
const PRESSES = [...ATTACK_PRESSES, ...EXTRA_PRESSES];
export type PressPattern = (typeof PRESSES)[number];

/** Simple habits that replace parts of a persona's play. The persona plays the rest as usual. */
export interface Policy {
  readonly move?: Move | undefined;
  readonly presses?: readonly PressPattern[] | undefined;
  /** The only attribute that the bot upgrades. */
  readonly stack?: Attribute | undefined;
  /** The bot takes no ability that is offered. */
  readonly buys?: "upgrades" | undefined;
}

const isAttackPress = (press: PressPattern): boolean => ATTACK_PRESSES.some((each) => each === press);

export const replacesPresses = (policy: Policy | undefined): boolean => policy?.presses?.some(isAttackPress) === true;

/** Whether the policy leaves its persona no decision in a fight. */
export const isMindless = (policy: Policy | undefined): boolean =>
  policy?.move !== undefined && replacesPresses(policy);

export const isPolicyPart = (part: string): boolean => /^(move|press|stack|buy):/.test(part);

function namesIn<Name extends string>(parts: readonly string[], kind: string, names: readonly Name[]): Name[] {
  const given = new Set(parts.filter((part) => part.startsWith(`${kind}:`)));
  return [...given].map((part) => {
    const name = names.find((candidate) => part === `${kind}:${candidate}`);
    if (name) return name;
    throw new Error(`${JSON.stringify(part)} is not a policy. After "${kind}:", choose from ${names.join(", ")}.`);
  });
}

function soleNameIn<Name extends string>(
  parts: readonly string[],
  kind: string,
  names: readonly Name[],
): Name | undefined {
  const [name, second] = namesIn(parts, kind, names);
  if (second) throw new Error(`A bot takes one "${kind}:", and this has both ${name} and ${second}.`);
  return name;
}

/** Reads the parts of a bot's name that `isPolicyPart` accepts. It throws a one-line error for a wrong one. */
export function parsePolicy(parts: readonly string[]): Policy | undefined {
  if (!parts.some(isPolicyPart)) return undefined;
  return {
    move: soleNameIn(parts, "move", MOVES),
    presses: namesIn(parts, "press", PRESSES),
    stack: soleNameIn(parts, "stack", ATTRIBUTES),
    buys: soleNameIn(parts, "buy", ["upgrades"]),
  };
}

export const policyParts = ({ move, presses = [], stack, buys }: Policy = {}): string[] => [
  ...(move ? [`move:${move}`] : []),
  ...presses.map((press) => `press:${press}`),
  ...(stack ? [`stack:${stack}`] : []),
  ...(buys ? [`buy:${buys}`] : []),
];
