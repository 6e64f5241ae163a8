import { varint, type Codec, type Codecs } from "./codecs.ts";
import type { Packet } from "./packet.ts";

interface DeltaField {
  readonly key: string;
  readonly index: number;
  readonly codec: Codec<unknown>;
}

/** Returns a bit mask of the fields in which a record differs from the values last sent for it. */
export type Comparer<Value> = (value: Value, sent: readonly unknown[]) => number;

type AnyRecord = Record<string, unknown>;

/** A mask is a double, which holds this many bits exactly. */
const MAX_FIELDS = 53;

/**
 * Delta-encodes a flat record against one that the reader has: a mask with a bit for each field that differs, and then
 * those fields. A mask takes a byte for every seven bits, so list the fields that change most often first.
 */
export class RecordDelta<Value> {
  /** In the order of a mask's bits. */
  readonly keys: readonly (keyof Value & string)[];
  private readonly fields: readonly DeltaField[];
  private readonly blank: AnyRecord;
  private readonly comparers = new Map<readonly (keyof Value)[] | undefined, Comparer<Value>>();

  constructor(codecs: Codecs<Value>) {
    const entries = Object.entries<Codec<unknown>>(codecs);
    if (entries.length > MAX_FIELDS) throw new RangeError(`A record on the wire has ${MAX_FIELDS} fields at most`);
    this.fields = entries.map(([key, codec], index) => ({ key, index, codec }));
    this.keys = Object.keys(codecs) as (keyof Value & string)[];
    this.blank = Object.fromEntries(entries.map(([key]) => [key, undefined]));
  }

  /** The `sent` array of a record that the reader does not have yet. */
  nothingSent(): unknown[] {
    return this.fields.map(() => undefined);
  }

  /**
   * Compares these keys, or all of them. A loop over computed keys takes four times as long on a full arena's patch, so
   * the server compiles one function for each array of keys. Its source comes from the field table alone.
   */
  comparer(keys?: readonly (keyof Value)[]): Comparer<Value> {
    const known = this.comparers.get(keys);
    if (known) return known;
    const terms = this.fields
      .filter(({ key }) => keys?.includes(key as keyof Value) ?? true)
      .map(({ key, index }) => `(value.${key} === sent[${index}] ? 0 : ${2 ** index})`);
    // eslint-disable-next-line @typescript-eslint/no-implied-eval
    const comparer = new Function("value", "sent", `return ${terms.join(" + ")};`) as Comparer<Value>;
    this.comparers.set(keys, comparer);
    return comparer;
  }

  /** Writes the fields in `mask`, and copies them into `sent`. */
  write(packet: Packet, value: Value, mask: number, sent: unknown[]): void {
    varint.encode(packet, mask);
    let rest = mask;
    for (const { key, index, codec } of this.fields) {
      if (rest === 0) return;
      if (rest & 1) {
        const field = (value as AnyRecord)[key];
        codec.encode(packet, field, sent[index]);
        sent[index] = field;
      }
      rest = Math.floor(rest / 2);
    }
  }

  /** Returns a new record, or `before` itself if no field differs. */
  read(packet: Packet, before: Value | undefined): Value {
    let rest = varint.decode(packet);
    if (rest === 0 && before) return before;
    const value: AnyRecord = { ...(before ?? this.blank) };
    for (const { key, codec } of this.fields) {
      if (rest & 1) value[key] = codec.decode(packet, value[key]);
      rest = Math.floor(rest / 2);
    }
    return value as Value;
  }

  /** Rebuilds the record that readers have from its `sent` array. */
  fromSent(sent: readonly unknown[]): Value {
    const value = { ...this.blank };
    for (const { key, index } of this.fields) value[key] = sent[index];
    return value as Value;
  }
}
