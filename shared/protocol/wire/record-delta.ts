import type { Iterator } from "@colyseus/schema";
import { varint, type Bytes, type Codec, type Codecs } from "./codecs.ts";

interface Field {
  readonly key: string;
  readonly index: number;
  readonly bit: number;
  readonly codec: Codec<unknown>;
}

/** Returns the mask of the fields in which a value differs from what was sent. */
export type Comparer<Value> = (value: Value, sent: readonly unknown[]) => number;

type Slots = Record<string, unknown>;

/** A mask is a number, whose bits are exact up to here. */
const MAX_FIELDS = 53;

/**
 * How a flat record is sent as its differences from one that the reader has: a mask with a bit for each field that
 * differs, and then those fields. A mask takes a byte for every seven bits, so the fields that change most come first.
 */
export class RecordDelta<Value> {
  private readonly fields: readonly Field[];
  private readonly blank: Slots;
  private readonly comparers = new Map<readonly (keyof Value)[] | undefined, Comparer<Value>>();

  constructor(codecs: Codecs<Value>) {
    const entries = Object.entries<Codec<unknown>>(codecs);
    if (entries.length > MAX_FIELDS) throw new RangeError(`A record on the wire has ${MAX_FIELDS} fields at most`);
    this.fields = entries.map(([key, codec], index) => ({ key, index, bit: 2 ** index, codec }));
    this.blank = Object.fromEntries(entries.map(([key]) => [key, undefined]));
  }

  /** What a writer remembers of a reader that has nothing yet. */
  nothingSent(): unknown[] {
    return this.fields.map(() => undefined);
  }

  /**
   * For these keys, or for all. A loop over computed names takes four times as long to write a full arena's patch, so
   * the server compiles a function that names them, once for each array of keys. Its text comes from the layout alone.
   */
  comparer(keys?: readonly (keyof Value)[]): Comparer<Value> {
    const known = this.comparers.get(keys);
    if (known) return known;
    const terms = this.fields
      .filter(({ key }) => keys?.includes(key as keyof Value) ?? true)
      .map(({ key, index, bit }) => `(value.${key} === sent[${index}] ? 0 : ${bit})`);
    // eslint-disable-next-line @typescript-eslint/no-implied-eval
    const comparer = new Function("value", "sent", `return ${terms.join(" + ")};`) as Comparer<Value>;
    this.comparers.set(keys, comparer);
    return comparer;
  }

  /** Also brings `sent` up to date. */
  write(bytes: Bytes, value: Value, it: Iterator, mask: number, sent: unknown[]): void {
    varint.encode(bytes, mask, it);
    let rest = mask;
    for (const { key, index, codec } of this.fields) {
      if (rest === 0) return;
      if (rest & 1) {
        const field = (value as Slots)[key];
        codec.encode(bytes, field, it, sent[index]);
        sent[index] = field;
      }
      rest = Math.floor(rest / 2);
    }
  }

  /** Returns `before` itself if nothing differs. */
  read(bytes: Bytes, it: Iterator, before: Value | undefined): Value {
    let rest = varint.decode(bytes, it);
    if (rest === 0 && before) return before;
    const value: Slots = { ...(before ?? this.blank) };
    for (const { key, codec } of this.fields) {
      if (rest & 1) value[key] = codec.decode(bytes, it, value[key]);
      rest = Math.floor(rest / 2);
    }
    return value as Value;
  }

  lastSent(sent: readonly unknown[]): Value {
    const value = { ...this.blank };
    for (const { key, index } of this.fields) value[key] = sent[index];
    return value as Value;
  }
}
