import { MapSchema, schema, t, type FieldBuilder, type Schema } from "@colyseus/schema";

/**
 * Binds a piece of plain data to a field of a Colyseus schema. The simulation and the client both work on plain data, so
 * the server copies it into the schema before each patch, and the client copies it out after each.
 */
export interface Binding<Value> {
  readonly declare: () => FieldBuilder<unknown, boolean, boolean>;
  /** Makes a function that turns a value into what the field should hold. It updates a schema node in place. */
  readonly writer: () => (value: Value) => unknown;
  /** Makes the inverse. It returns the same object as before for as long as nothing in it has changed. */
  readonly reader: () => (stored: unknown) => Value;
  /** How the value can be seen not to have changed, so that its writer need not be called. */
  readonly sameWhen?: "equalNumber" | "identical" | undefined;
}

/** A binding for every key, so that a field added to a view does not compile until it is sent too. */
export type Bindings<Value> = { readonly [Key in keyof Required<Value>]: Binding<Value[Key]> };

interface NodeBinding<Value> extends Binding<Value> {
  readonly Node: new () => Schema;
  readonly writer: (target?: Schema) => (value: Value) => unknown;
}

type AnyRecord = Record<string, unknown>;

const unchanged = <Value>(value: unknown): Value => value as Value;
const writeAsItIs = (): typeof unchanged => unchanged;
const primitive = <Value>(
  declare: Binding<Value>["declare"],
  sameWhen: Binding<Value>["sameWhen"] = "identical",
): Binding<Value> => ({ declare, writer: writeAsItIs, reader: () => unchanged, sameWhen });

/** An integer is exact, and a fraction is within 0.0001. */
export const number = <Value extends number | undefined>(): Binding<Value> => primitive(t.number, "equalNumber");
export const float32 = (): Binding<number> => primitive(t.float32, "equalNumber");
export const float64 = (): Binding<number> => primitive(t.float64, "equalNumber");
export const string = <Value extends string | undefined>(): Binding<Value> => primitive(t.string);
export const boolean = <Value extends boolean | undefined>(): Binding<Value> => primitive(t.boolean);

/** Remembers the last result, and calls `convert` again only for another argument. */
function memoized<From, To>(convert: (from: From) => To): (from: From) => To {
  let last: { readonly from: From; readonly to: To } | undefined;
  return (from) => (last && last.from === from ? last : (last = { from, to: convert(from) })).to;
}

/** For data that is replaced, never changed in place: it is not looked into while it is the same object. */
export const immutable = <Value>(binding: Binding<Value>): Binding<Value> => ({
  ...binding,
  sameWhen: "identical",
});

/** A JSON string, for nested data that is seldom replaced and never changed in place. */
export const json = <Value>(): Binding<Value> => ({
  declare: t.string,
  sameWhen: "identical",
  writer: () => (value) => JSON.stringify(value),
  reader: () => memoized((stored) => (typeof stored === "string" ? JSON.parse(stored) : undefined) as Value),
});

export function optional<Value>(binding: Binding<Value>): Binding<Value | undefined> {
  return {
    declare: binding.declare,
    sameWhen: binding.sameWhen,
    writer() {
      let write: ((value: Value) => unknown) | undefined;
      // A node that has left the state is not used again.
      return (value) => (value === undefined ? (write = undefined) : (write ??= binding.writer())(value));
    },
    reader() {
      const read = binding.reader();
      return (stored) => (stored === undefined ? undefined : read(stored));
    },
  };
}

type WriterFactory = (target: Schema, fieldWriters: readonly unknown[]) => (value: unknown) => Schema;

/**
 * Compiles the function that copies a record's changed fields into its node. It runs for every hero in every patch, and
 * a loop over computed keys would add about 5% to a room's CPU time. Only the server calls this, with its own field names.
 */
function compileWriter(fields: readonly [string, Binding<unknown>][]): WriterFactory {
  const copies = fields.map(([key, { writer, sameWhen }], index) => {
    const store = `target.${key} = ${writer === writeAsItIs ? "next" : `fieldWriters[${index}](next)`}`;
    const last = `${sameWhen === "equalNumber" ? "numbers" : "others"}[${index}]`;
    if (sameWhen) return `if ((next = value.${key}) !== ${last}) { ${last} = next; ${store}; }`;
    return `if ((next = value.${key}) !== undefined || ${last} !== undefined)
      if ((next = fieldWriters[${index}](next)) !== ${last}) target.${key} = ${last} = next;`;
  });
  const body = `const numbers = new Float64Array(${fields.length}).fill(NaN);
    const others = fieldWriters.map(() => undefined);
    return (value) => { let next; ${copies.join(" ")} return target; };`;
  // eslint-disable-next-line @typescript-eslint/no-implied-eval
  return new Function("target", "fieldWriters", body) as WriterFactory;
}

/** A schema class with a field for each key. `unbound` declares further fields, which its owner sets and reads itself. */
export function node<Value>(
  name: string,
  bindings: Bindings<Value>,
  unbound: Record<string, FieldBuilder<unknown, boolean, boolean>> = {},
): NodeBinding<Value> {
  const entries = Object.entries(bindings) as [string, Binding<unknown>][];
  const declared = Object.fromEntries(entries.map(([key, { declare }]) => [key, declare()]));
  const Node: new () => Schema = schema({ ...unbound, ...declared }, name);
  let createWriter: WriterFactory | undefined;
  return {
    Node,
    declare: () => t.ref(Node).optional(),
    writer: (target = new Node()) =>
      (createWriter ??= compileWriter(entries))(
        target,
        entries.map(([, { writer }]) => writer()),
      ),
    reader() {
      const fields = entries.map(([key, { reader }]) => ({ key, read: reader() }));
      let last: AnyRecord = Object.fromEntries(entries.map(([key]) => [key, undefined]));
      return (stored) => {
        const before = last;
        for (const { key, read } of fields) {
          const value = read((stored as AnyRecord)[key]);
          if (value === before[key]) continue;
          if (last === before) last = { ...before };
          last[key] = value;
        }
        return last as Value;
      };
    },
  };
}

/** A list that is sorted by a numeric key, as a `MapSchema` by that key. */
export function mapOf<Item>(item: NodeBinding<Item>, keyOf: (item: Item) => number): Binding<readonly Item[]> {
  return {
    declare: () => t.map(item.Node),
    writer() {
      const target = new MapSchema<unknown>();
      const writers = new Map<number, (value: Item) => unknown>();
      return (items) => {
        for (const value of items) {
          const key = keyOf(value);
          const known = writers.get(key);
          const write = known ?? item.writer();
          const stored = write(value);
          if (known) continue;
          writers.set(key, write);
          target.set(String(key), stored);
        }
        if (writers.size === items.length) return target;
        const kept = new Set(items.map(keyOf));
        for (const key of writers.keys()) if (!kept.has(key) && writers.delete(key)) target.delete(String(key));
        return target;
      };
    },
    reader() {
      const readers = new WeakMap<object, (stored: unknown) => Item>();
      let last: readonly Item[] = [];
      return (stored) => {
        const items = Array.from((stored as MapSchema<object> | undefined)?.values() ?? [], (source) => {
          const read = readers.get(source) ?? item.reader();
          readers.set(source, read);
          return read(source);
        }).sort((a, b) => keyOf(a) - keyOf(b));
        if (items.length !== last.length || items.some((value, index) => value !== last[index])) last = items;
        return last;
      };
    },
  };
}
