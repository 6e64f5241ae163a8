/**
 * Changes to plain data of any shape. A delta is one of:
 * - a number, a string or a boolean, which is the new value, or `null`, which removes it;
 * - `[value]`, a new value given whole;
 * - an object of deltas, by key for an object and by `id` for a list of things with ids, whose order is not kept.
 */
export type Delta = number | string | boolean | null | [unknown] | { [key: string]: Delta };

type Slots = Record<string, unknown>;
type Item = Slots & { readonly id: number };

/** Whether to leave a field out. `place` is the key under which its owner, or its owner's list, is kept. */
export type Omitter = (place: string, key: string, owner: Slots) => boolean;

const LOOK_AGAIN = Symbol();

const isObject = (value: unknown): value is Slots => typeof value === "object" && value !== null;
const hasIds = (list: readonly unknown[]): list is Item[] =>
  list.every((item) => isObject(item) && typeof item.id === "number");

/** To a hundredth of a px or an HP. Small numbers may be directions, whose errors grow with distance. */
function rounded(value: number): number {
  if (Number.isInteger(value)) return value;
  const steps = Math.abs(value) < 10 ? 100_000 : 100;
  return Math.round(value * steps) / steps;
}

/** Follows data that changes in place, by keeping a rounded copy of it. */
export class DeltaEncoder {
  private readonly root: Slots = {};
  /** For each object of the copy, its source's keys and unrounded values as last seen, by their place in a `for…in`. */
  private readonly seen = new WeakMap<Slots, { keys: string[]; values: unknown[] }>();

  constructor(private readonly omit: Omitter) {}

  /** Stringify what this and `changes` return at once: it shares objects with the copy. */
  whole(value: unknown): Delta {
    this.root[""] = undefined;
    return this.changes(value);
  }

  changes(value: unknown): Delta {
    return this.follow(this.root, "", value, "") ?? {};
  }

  copy(value: unknown, place = ""): unknown {
    if (typeof value === "number") return rounded(value);
    if (!isObject(value)) return value;
    if (Array.isArray(value)) return value.map((item) => this.copy(item, place));
    const copy: Slots = {};
    for (const key in value) if (!this.omit(place, key, value)) copy[key] = this.copy(value[key], key);
    return copy;
  }

  /** Brings `owner[key]` up to date. Returns undefined if it was. */
  private follow(owner: Slots, key: string, value: unknown, place: string): Delta | undefined {
    const known = owner[key];
    if (!isObject(value)) {
      const next = typeof value === "number" ? rounded(value) : value;
      if (next === known) return undefined;
      owner[key] = next;
      return (next ?? null) as Delta;
    }
    if (Array.isArray(value) && Array.isArray(known)) {
      if (hasIds(value) && hasIds(known)) return this.followList(known, value, place);
      const slots = known as unknown as Slots;
      const isSame = (item: unknown, index: number): boolean =>
        this.follow(slots, String(index), item, place) === undefined;
      if (value.length === known.length && value.every(isSame)) return undefined;
    } else if (isObject(known) && !Array.isArray(known) && !Array.isArray(value)) {
      return this.followObject(known, value, place);
    }
    return [(owner[key] = this.copy(value, place))];
  }

  private followObject(known: Slots, value: Slots, place: string): Delta | undefined {
    let deltas: Record<string, Delta> | undefined;
    let seen = this.seen.get(known);
    let isReshaped = !seen;
    if (!seen) this.seen.set(known, (seen = { keys: [], values: [] }));
    const { keys, values } = seen;
    let index = -1;
    for (const key in value) {
      const field = value[key];
      if (keys[++index] !== key) [keys[index], isReshaped] = [key, true];
      else if (values[index] === field) continue;
      const isOmitted = this.omit(place, key, value);
      values[index] = isOmitted || isObject(field) ? LOOK_AGAIN : field;
      const delta = isOmitted ? undefined : this.follow(known, key, field, key);
      if (delta !== undefined) (deltas ??= {})[key] = delta;
    }
    if (!isReshaped && keys.length === index + 1) return deltas;
    keys.length = index + 1;
    for (const key in known) {
      if (key in value) continue;
      delete known[key];
      (deltas ??= {})[key] = null;
    }
    return deltas;
  }

  private followList(known: Item[], items: readonly Item[], place: string): Delta | undefined {
    let deltas: Record<string, Delta> | undefined;
    const isSameList = known.length === items.length && known.every(({ id }, index) => id === items[index]?.id);
    const unmet = isSameList ? undefined : new Map(known.map((item) => [item.id, item]));
    items.forEach((item, index) => {
      const before = unmet ? unmet.get(item.id) : known[index];
      unmet?.delete(item.id);
      known[index] = before ?? (this.copy(item, place) as Item);
      const delta: Delta | undefined = before ? this.followObject(before, item, place) : [known[index]];
      if (delta !== undefined) (deltas ??= {})[item.id] = delta;
    });
    known.length = items.length;
    for (const id of unmet?.keys() ?? []) (deltas ??= {})[id] = null;
    return deltas;
  }
}

/** The value after a delta. Nothing is changed in place, and what the delta leaves alone is shared. */
export function applyDelta(value: unknown, delta: Delta | undefined): unknown {
  if (delta === undefined) return value;
  if (!isObject(delta)) return delta ?? undefined;
  if (Array.isArray(delta)) return delta[0];
  if (!Array.isArray(value)) {
    const next = { ...(value as Slots) };
    for (const key in delta) next[key] = applyDelta(next[key], delta[key]);
    return next;
  }
  const items = new Map<string, unknown>((value as Item[]).map((item) => [String(item.id), item]));
  for (const id in delta) items.set(id, applyDelta(items.get(id), delta[id]));
  return [...items.values()].filter((item) => item !== undefined);
}
