import { defineCustomTypes, FieldBuilder, schema, t } from "@colyseus/schema";
import type { DefinitionType, MapSchema, Schema } from "@colyseus/schema";
import type { Codec } from "./codecs.ts";

/** Keeps a node of the schema state equal to plain data on the server, and makes plain data of it on a client. */
export interface Mirror<Value> {
  declare(): FieldBuilder;
  /** Returns the node, which is made if there was none. */
  write(value: Value, node: unknown): unknown;
  read(node: unknown): Value;
}

interface RecordMirror<Value> extends Mirror<Value> {
  readonly Node: new () => Schema;
}

/** A field for every key, so that a field added to a view does not compile until it is sent too. */
type Fields<Value> = {
  readonly [Key in keyof Value]-?: Codec<NonNullable<Value[Key]>> | Mirror<NonNullable<Value[Key]>>;
};

type Slots = Record<string, unknown>;

function declareCodec(name: string, codec: Codec<unknown>): FieldBuilder {
  defineCustomTypes({ [name]: codec });
  return new FieldBuilder(name as DefinitionType);
}

export function record<Value>(name: string, fields: Fields<Value>): RecordMirror<Value> {
  const declared: Record<string, FieldBuilder> = {};
  const plain: string[] = [];
  const nested: [string, Mirror<unknown>][] = [];
  for (const [key, field] of Object.entries<Codec<unknown> | Mirror<unknown>>(fields)) {
    if ("encode" in field) plain.push(key);
    else nested.push([key, field]);
    declared[key] = "encode" in field ? declareCodec(`${name}.${key}`, field) : field.declare();
  }
  const Node: new () => Schema = schema(declared, name);
  return {
    Node,
    declare: () => t.ref(Node).optional() as FieldBuilder,
    write(value, node = new Node()) {
      const [from, to] = [value as Slots, node as Slots];
      for (const key of plain) to[key] = from[key];
      for (const [key, mirror] of nested) to[key] = from[key] && mirror.write(from[key], to[key]);
      return node;
    },
    read(node) {
      const [from, to] = [node as Slots, {} as Slots];
      for (const key of plain) to[key] = from[key];
      for (const [key, mirror] of nested) to[key] = from[key] && mirror.read(from[key]);
      return to as Value;
    },
  };
}

/** Things with ids. They are read back in order of id. */
export function listOf<Item extends { readonly id: number }>(item: RecordMirror<Item>): Mirror<readonly Item[]> {
  return {
    declare: () => t.map(item.Node) as FieldBuilder,
    write(items, node) {
      const map = node as MapSchema<unknown>;
      for (const value of items) {
        const key = String(value.id);
        const known = map.get(key);
        const written = item.write(value, known);
        if (!known) map.set(key, written);
      }
      if (map.size > items.length) {
        for (const key of [...map.keys()]) if (!items.some(({ id }) => id === Number(key))) map.delete(key);
      }
      return map;
    },
    read: (node) =>
      Array.from((node as MapSchema<unknown>).values(), (value) => item.read(value)).sort((a, b) => a.id - b.id),
  };
}
