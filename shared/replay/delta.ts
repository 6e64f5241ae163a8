/**
 * A change to plain data of any shape. A delta is one of:
 * - a number, a string or a boolean, which is the new value, or `null`, which removes the value;
 * - `[value]`, a new value given whole;
 * - an object of deltas, by key for an object and by `id` for a list of entities, whose order is not kept.
 */
export type Delta = number | string | boolean | null | [unknown] | { [key: string]: Delta };

type Slots = Record<string, unknown>;
type Entity = Slots & { readonly id: number };

/**
 * Which fields of a value to encode. `true` takes the whole value. An object lists the fields to take, from the value
 * or from each item of a list. A function takes a field whole if it returns true for the object that has the field.
 */
export type FieldFilter = true | { readonly [key: string]: FieldFilter | ((owner: never) => boolean) };

/** Stands in the cache of source values for a field that must be compared again, although it is the same reference. */
const NOT_CACHED = Symbol();

const isObject = (value: unknown): value is Slots => typeof value === "object" && value !== null;
const hasIds = (list: readonly unknown[]): list is Entity[] =>
  list.every((item) => isObject(item) && typeof item.id === "number");

/** The filter for one field of `owner`, or undefined if the field is left out. */
function filterOf(filter: FieldFilter, key: string, owner: Slots): FieldFilter | undefined {
  const field = filter === true || filter[key];
  return typeof field === "function" ? field(owner as never) || undefined : field;
}

/** Rounds to a hundredth of a px or an HP. Small numbers keep more digits, since a direction's error grows with distance. */
function rounded(value: number): number {
  if (Number.isInteger(value)) return value;
  const steps = Math.abs(value) < 10 ? 100_000 : 100;
  return Math.round(value * steps) / steps;
}

/** A deep copy of the fields that pass the filter, with its numbers rounded as they are stored. */
export function storedCopy(value: unknown, filter: FieldFilter = true): unknown {
  if (typeof value === "number") return rounded(value);
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return value.map((item) => storedCopy(item, filter));
  const copy: Slots = {};
  for (const key in value) {
    const fieldFilter = filterOf(filter, key, value);
    if (fieldFilter) copy[key] = storedCopy(value[key], fieldFilter);
  }
  return copy;
}

/** Encodes the changes to data that is mutated in place, by comparing it with a rounded copy of its last state. */
export class DeltaEncoder {
  private readonly root: Slots;
  /** For each object of the copy, its source's keys and unrounded values as last seen, in the order of a `for…in`. */
  private readonly sourceCache = new WeakMap<Slots, { keys: string[]; values: unknown[] }>();

  /**
   * The first delta is from `base`, which is a `storedCopy`. Without one, it gives the value whole. A field named in
   * `immutableKeys` is not looked into while it holds the same object.
   */
  constructor(
    private readonly filter: FieldFilter,
    base?: unknown,
    private readonly immutableKeys: ReadonlySet<string> = new Set(),
  ) {
    this.root = { value: storedCopy(base) };
  }

  /** The change since the last call. It shares objects with the encoder's copy, so serialise it before the next call. */
  encode(value: unknown): Delta {
    return this.update(this.root, "value", value, this.filter) ?? {};
  }

  /** Brings `owner[key]` of the copy up to date, and returns the change, or undefined if there was none. */
  private update(owner: Slots, key: string, value: unknown, filter: FieldFilter): Delta | undefined {
    const known = owner[key];
    if (!isObject(value)) {
      const next = typeof value === "number" ? rounded(value) : value;
      if (next === known) return undefined;
      owner[key] = next;
      return (next ?? null) as Delta;
    }
    if (Array.isArray(value) && Array.isArray(known)) {
      if (hasIds(value) && hasIds(known)) return this.updateEntities(known, value, filter);
      const slots = known as unknown as Slots;
      const isSame = (item: unknown, index: number): boolean =>
        this.update(slots, String(index), item, filter) === undefined;
      if (value.length === known.length && value.every(isSame)) return undefined;
    } else if (isObject(known) && !Array.isArray(known) && !Array.isArray(value)) {
      return this.updateObject(known, value, filter);
    }
    return [(owner[key] = storedCopy(value, filter))];
  }

  private updateObject(known: Slots, value: Slots, filter: FieldFilter): Delta | undefined {
    let deltas: Record<string, Delta> | undefined;
    let cache = this.sourceCache.get(known);
    let isReshaped = !cache;
    if (!cache) this.sourceCache.set(known, (cache = { keys: [], values: [] }));
    const { keys, values } = cache;
    let index = -1;
    for (const key in value) {
      const field = value[key];
      if (keys[++index] !== key) [keys[index], isReshaped] = [key, true];
      else if (values[index] === field) continue;
      const fieldFilter = filterOf(filter, key, value);
      values[index] = !fieldFilter || (isObject(field) && !this.immutableKeys.has(key)) ? NOT_CACHED : field;
      const delta = fieldFilter && this.update(known, key, field, fieldFilter);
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

  private updateEntities(known: Entity[], entities: readonly Entity[], filter: FieldFilter): Delta | undefined {
    let deltas: Record<string, Delta> | undefined;
    const isSameList = known.length === entities.length && known.every(({ id }, index) => id === entities[index]?.id);
    const unmatched = isSameList ? undefined : new Map(known.map((entity) => [entity.id, entity]));
    entities.forEach((entity, index) => {
      const before = unmatched ? unmatched.get(entity.id) : known[index];
      unmatched?.delete(entity.id);
      known[index] = before ?? (storedCopy(entity, filter) as Entity);
      const delta: Delta | undefined = before ? this.updateObject(before, entity, filter) : [known[index]];
      if (delta !== undefined) (deltas ??= {})[entity.id] = delta;
    });
    known.length = entities.length;
    for (const id of unmatched?.keys() ?? []) (deltas ??= {})[id] = null;
    return deltas;
  }
}

/** The value after a delta. Nothing is changed in place, and whatever the delta leaves alone is shared. */
export function applyDelta(value: unknown, delta: Delta | undefined): unknown {
  if (delta === undefined) return value;
  if (!isObject(delta)) return delta ?? undefined;
  if (Array.isArray(delta)) return delta[0];
  if (!Array.isArray(value)) {
    const next = { ...(value as Slots) };
    for (const key in delta) next[key] = applyDelta(next[key], delta[key]);
    return next;
  }
  const entities = new Map<string, unknown>((value as Entity[]).map((entity) => [String(entity.id), entity]));
  for (const id in delta) entities.set(id, applyDelta(entities.get(id), delta[id]));
  return [...entities.values()].filter((entity) => entity !== undefined);
}
