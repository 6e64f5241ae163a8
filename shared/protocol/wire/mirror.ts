import { defineCustomTypes, FieldBuilder, schema, t } from "@colyseus/schema";
import type { DefinitionType, MapSchema, Schema } from "@colyseus/schema";
import type { Codec } from "./codecs.ts";

/** Keeps one node of the schema state equal to the plain data that it is given. */
interface Writer<Value, Node = unknown> {
  readonly node: Node;
  write(value: Value): void;
}

/** How plain data becomes schema state on the server, and plain data again on a client. */
interface Mirror<Value> {
  declare(): FieldBuilder;
  /** `node` is the one that its parent was made with, if any. */
  writer(node?: unknown): Writer<Value>;
  read(node: unknown): Value;
}

interface RecordMirror<Value> extends Mirror<Value> {
  readonly Node: new () => Schema;
  writer(): Writer<Value, Schema>;
}

type Field<Value> = Codec<Value> | Mirror<Value>;
/** A field for every key, so that a field added to a view does not compile until it is sent too. */
type Fields<Value> = { readonly [Key in keyof Value]-?: Field<NonNullable<Value[Key]>> };
type Slots = Record<string, unknown>;

function declareCodec(name: string, codec: Codec<unknown>): FieldBuilder {
  defineCustomTypes({ [name]: codec });
  return new FieldBuilder(name as DefinitionType);
}

/**
 * Most fields are as they were, and asking the schema about each was a third of a room's CPU time. So values are
 * compared with the last ones by their place in a `for…in`, which engines read without a look-up.
 */
class RecordWriter<Value> implements Writer<Value, Schema> {
  private readonly keys: string[] = [];
  private readonly values: unknown[] = [];
  private readonly children: (Writer<unknown> | undefined)[] = [];

  constructor(
    readonly node: Schema,
    private readonly plain: ReadonlySet<string>,
    private readonly nested: readonly [string, Mirror<unknown>][],
  ) {}

  write(source: Value): void {
    const { keys, values } = this;
    const from = source as Slots;
    let place = 0;
    for (const key in from) {
      const value = from[key];
      if (values[place] !== value || keys[place] !== key) {
        keys[place] = key;
        values[place] = value;
        if (this.plain.has(key)) this.slots[key] = value;
      }
      place++;
    }
    this.nested.forEach(([key, mirror], index) => this.writeChild(index, key, mirror, from[key]));
  }

  private get slots(): Slots {
    return this.node as unknown as Slots;
  }

  private writeChild(index: number, key: string, mirror: Mirror<unknown>, value: unknown): void {
    const before = this.children[index];
    const child = value === undefined ? undefined : (before ?? mirror.writer(this.slots[key]));
    child?.write(value);
    if (child === before) return;
    this.children[index] = child;
    this.slots[key] = child?.node;
  }
}

export function record<Value>(name: string, fields: Fields<Value>): RecordMirror<Value> {
  const declared: Record<string, FieldBuilder> = {};
  const plain = new Set<string>();
  const nested: [string, Mirror<unknown>][] = [];
  for (const [key, field] of Object.entries<Field<unknown>>(fields)) {
    if ("encode" in field) plain.add(key);
    else nested.push([key, field]);
    declared[key] = "encode" in field ? declareCodec(`${name}.${key}`, field) : field.declare();
  }
  const Node: new () => Schema = schema(declared, name);
  return {
    Node,
    declare: () => t.ref(Node).optional() as FieldBuilder,
    writer: () => new RecordWriter(new Node(), plain, nested),
    read(node) {
      const [from, to] = [node as Slots, {} as Slots];
      for (const key of plain) to[key] = from[key];
      for (const [key, mirror] of nested) to[key] = from[key] && mirror.read(from[key]);
      return to as Value;
    },
  };
}

class ListWriter<Item extends { readonly id: number }> implements Writer<readonly Item[]> {
  private readonly writers = new Map<number, Writer<Item>>();

  constructor(
    readonly node: MapSchema<unknown>,
    private readonly item: Mirror<Item>,
  ) {}

  write(items: readonly Item[]): void {
    const { writers, node } = this;
    for (const item of items) {
      const known = writers.get(item.id);
      const writer = known ?? this.item.writer();
      writer.write(item);
      if (known) continue;
      writers.set(item.id, writer);
      node.set(String(item.id), writer.node);
    }
    if (writers.size === items.length) return;
    for (const id of writers.keys()) {
      if (items.some((item) => item.id === id)) continue;
      writers.delete(id);
      node.delete(String(id));
    }
  }
}

/** Things with ids. They are read back in order of id. */
export function listOf<Item extends { readonly id: number }>(item: RecordMirror<Item>): Mirror<readonly Item[]> {
  return {
    declare: () => t.map(item.Node) as FieldBuilder,
    writer: (node) => new ListWriter(node as MapSchema<unknown>, item),
    read: (node) =>
      Array.from((node as MapSchema<unknown>).values(), (value) => item.read(value)).sort((a, b) => a.id - b.id),
  };
}
