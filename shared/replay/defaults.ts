import { LONG_AGO } from "../time/ticks.ts";
import type { Difficulty, Level1Kind, Mode } from "../protocol/names.ts";
import type { EnemyView, WorldView } from "../protocol/view.ts";
import { resolveRules } from "../rules/resolve.ts";
import { RULE_BOOK, type Rules } from "../rules/rules.ts";
import { BORN } from "../rules/strength.ts";
import { isGroup, Rule, type RuleGroup } from "../rules/spec.ts";
import { clamp, type Mutable } from "../space/geometry.ts";
import { positionOnSegment } from "../space/segment.ts";
import { RecordingError } from "./container.ts";

type ListName = { [Key in keyof WorldView]: WorldView[Key] extends readonly object[] ? Key : never }[keyof WorldView];

/**
 * What a recording shows for a field that was added to the view after it was made. A field that may be undefined needs
 * no entry, and a list that it lacks is empty.
 */
const ITEM_DEFAULTS: { readonly [Name in ListName]: Partial<WorldView[Name][number]> } = {
  heroes: {
    ...{ power: 1, speed: RULE_BOOK.hero.speed.value, shots: 1, magazine: RULE_BOOK.hero.gun.magazine.value },
    ...{ shield: 0, traits: 0, priorDashBeat: LONG_AGO, forgivenBeat: LONG_AGO, gold: 0 },
  },
  enemies: { variant: "plain", size: 1, burnTick: LONG_AGO, chillTick: LONG_AGO, frozenTick: LONG_AGO },
  hitboxes: {},
  volleys: { lingerTicks: 0 },
  seekers: {},
  warnings: { radius: 0 },
  pickups: { value: 0 },
  fields: {},
};

/** The most things in one picture, and events in one frame. Every picture copies its things, so this bounds memory. */
export const MAX_ENTITIES = 10_000;
const MAX_FIELDS = 100;

function checkSize(world: WorldView): void {
  const lists = Object.keys(ITEM_DEFAULTS).map((name): readonly object[] => world[name as ListName] ?? []);
  const isWide = (item: object): boolean => Object.keys(item).length > MAX_FIELDS;
  if (lists.reduce((sum, { length }) => sum + length, 0) > MAX_ENTITIES || [world, ...lists.flat()].some(isWide))
    throw new RecordingError("oversized");
}

/** The fields that older recordings store under another name. */
const RENAMED = new Map([
  ["blows", "hitboxes"],
  ["harm", "damageSpec"],
  ["leg", "segment"],
  ["rest", "upgradeStep"],
  ["untouchableTick", "invulnerableTick"],
  ["blessed", "boonTakers"],
]);

const renamed = (stored: unknown): object =>
  Object.fromEntries(
    Object.entries(stored as object).map(([key, value]) => [
      RENAMED.get(key) ?? key,
      key === "visit" && value ? renamed(value) : value,
    ]),
  );

/** Today's view of a stored picture. Throws if it is not one. */
export function completeWorld(stored: unknown): WorldView {
  const world = renamed(stored) as WorldView;
  if (!Number.isInteger(world.tick)) throw new TypeError("A picture has no tick");
  checkSize(world);
  for (const [name, defaults] of Object.entries(ITEM_DEFAULTS)) {
    const items = (world[name as ListName] as readonly { id: number }[] | undefined) ?? [];
    const completed = items.map((item) => ({ ...defaults, ...(renamed(item) as typeof item) }));
    Object.assign(world, { [name]: completed.sort((a, b) => a.id - b.id) });
  }
  // What follows is worked out from other fields. These are the copies made above.
  for (const enemy of world.enemies) if (enemy.segment) positionOnSegment(enemy.segment, world.tick, enemy);
  for (const item of [...world.enemies, ...world.warnings] as Mutable<Pick<EnemyView, "kind" | "born">>[])
    item.born ??= BORN[item.kind as Level1Kind];
  return world;
}

function usableRules(group: RuleGroup, recorded: unknown): object {
  const usable = Object.entries(group).map(([key, spec]): [string, unknown] => {
    const value = (recorded as Record<string, unknown> | null | undefined)?.[key];
    if (isGroup(spec)) return [key, usableRules(spec, value)];
    return [key, spec instanceof Rule && typeof value === "number" ? clamp(value, spec.min, spec.max) : undefined];
  });
  return Object.fromEntries(usable);
}

/** The recorded rules, within today's limits. One that the recording lacks has today's value. */
export const completeRules = (mode: Mode, difficulty: Difficulty, recorded: unknown): Rules =>
  resolveRules(mode, difficulty, [usableRules(RULE_BOOK, recorded)]);
