import type { Difficulty, Mode } from "../protocol/names.ts";
import type { WorldView } from "../protocol/view.ts";
import { resolveRules } from "../rules/resolve.ts";
import { RULE_BOOK, type Overlay, type Rules } from "../rules/rules.ts";
import { Rule, type RuleGroup } from "../rules/spec.ts";
import { clamp } from "../space/geometry.ts";

type ListName = { [Key in keyof WorldView]: WorldView[Key] extends readonly object[] ? Key : never }[keyof WorldView];

/**
 * What a recording shows for a field that was added to the view after it was made. A field that may be undefined needs
 * no entry, and a list that it lacks is empty.
 */
const ITEM_DEFAULTS: { readonly [Name in ListName]: Partial<WorldView[Name][number]> } = {
  heroes: {},
  enemies: {},
  blows: {},
  volleys: {},
  warnings: {},
};

/** Today's view of a stored picture. Throws if it is not one. */
export function completeWorld(stored: unknown): WorldView {
  const world = { ...(stored as WorldView) };
  if (!Number.isInteger(world.tick)) throw new TypeError("A picture has no tick");
  for (const [name, defaults] of Object.entries(ITEM_DEFAULTS)) {
    const items = (world[name as ListName] as readonly object[] | undefined) ?? [];
    Object.assign(world, { [name]: items.map((item) => ({ ...defaults, ...item })) });
  }
  return world;
}

function usableRules(group: RuleGroup, recorded: unknown): object {
  const usable = Object.entries(group).map(([key, spec]): [string, unknown] => {
    const value = (recorded as Record<string, unknown> | null | undefined)?.[key];
    if (!(spec instanceof Rule)) return [key, usableRules(spec, value)];
    return [key, typeof value === "number" ? clamp(value, spec.min, spec.max) : undefined];
  });
  return Object.fromEntries(usable);
}

/** The recorded rules, within today's limits. One that the recording lacks has today's value. */
export const completeRules = (mode: Mode, difficulty: Difficulty, recorded: unknown): Rules =>
  resolveRules(mode, difficulty, [usableRules(RULE_BOOK, recorded) as Overlay]);
