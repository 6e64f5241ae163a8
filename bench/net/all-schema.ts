import { Encoder, MapSchema, schema, t, type Schema } from "@colyseus/schema";
import type { Identified, ListDelta } from "../../shared/protocol/wire/list-delta.ts";
import { IdTable } from "../../shared/protocol/wire/packet.ts";

type AnyRecord = Record<string, unknown>;

const isRecord = (value: unknown): value is AnyRecord =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The flat fields that the items of a list turn out to have: for each key, those of its nested record if it has one. */
export class FieldSurvey {
  readonly types = new Map<string, "number" | "string" | "boolean">();

  note(item: object, prefix = ""): void {
    for (const [key, value] of Object.entries(item)) {
      if (isRecord(value)) this.note(value, `${key}_`);
      else if (value !== undefined)
        this.types.set(
          prefix + key,
          Array.isArray(value) ? "string" : typeof value === "boolean" ? "boolean" : "number",
        );
    }
  }
}

/**
 * A packed list as a `MapSchema` with a node for each item. It is given every saving that the packed form has: it finds
 * changes with the same comparers, sends ids as small numbers, and leaves out an enemy's position if it has a segment.
 */
export class SchemaList {
  private readonly Item: new () => Schema;
  private readonly nodes = new MapSchema<Schema>();
  private readonly encoder: Encoder;
  private readonly known = new Map<number, { readonly node: AnyRecord; readonly sent: unknown[] }>();
  private readonly idTable = new IdTable();

  constructor(
    private readonly list: ListDelta<Identified>,
    { types }: FieldSurvey,
  ) {
    this.Item = schema(Object.fromEntries([...types].map(([key, type]) => [key, t[type]()])), "Item");
    const State = schema({ items: t.map(this.Item) }, "State");
    this.encoder = new Encoder(new State({ items: this.nodes }));
  }

  /** Returns the size of the patch in bytes. */
  patch(items: readonly Identified[]): number {
    const { list, known, nodes, encoder } = this;
    for (const item of items) {
      const old = known.get(item.id);
      const entry = old ?? { node: new this.Item() as unknown as AnyRecord, sent: list.record.nothingSent() };
      const keys = old && !list.mutability?.isExempt?.(item) ? list.mutability?.keys : undefined;
      let mask = list.record.comparer(keys)(item, entry.sent);
      for (let index = 0; mask > 0; index++, mask = Math.floor(mask / 2)) {
        const key = list.record.keys[index];
        if (mask & 1 && key) this.assign(entry.node, key, (entry.sent[index] = item[key]));
      }
      if (old) continue;
      known.set(item.id, entry);
      nodes.set(String(item.id), entry.node as unknown as Schema);
    }
    if (known.size > items.length) {
      const alive = new Set(items.map(({ id }) => id));
      for (const id of known.keys()) if (!alive.has(id) && known.delete(id)) nodes.delete(String(id));
    }
    const { length } = encoder.encode();
    encoder.discardChanges();
    return length;
  }

  private assign(node: AnyRecord, key: string, value: unknown): void {
    if (isRecord(value)) for (const inner in value) this.assign(node, `${key}_${inner}`, value[inner]);
    else if (Array.isArray(value)) node[key] = JSON.stringify(value);
    else if (typeof value !== "string") node[key] = typeof value === "number" && value % 1 ? Math.fround(value) : value;
    else node[key] = this.idTable.indexOf(value) ?? this.idTable.indexOf(this.idTable.add(value));
  }
}
