import { decode, encode, type Iterator } from "@colyseus/schema";
import { msToTicks, tickToMs } from "../../time/ticks.ts";

export type Bytes = Uint8Array;

/** How one value is written into a patch, and read back. `before` is the value that the reader has already, if any. */
export interface Codec<Value> {
  encode(bytes: Bytes, value: Value, it: Iterator, before?: Value): void;
  decode(bytes: Bytes, it: Iterator, before?: Value): Value;
}

/** A codec for every key, so that a field added to a view does not compile until it is sent too. */
export type Codecs<Value> = { readonly [Key in keyof Required<Value>]: Codec<Value[Key]> };

/** Any whole number from 0, seven bits to a byte. */
export const varint: Codec<number> = {
  encode(bytes, value, it) {
    let rest = value;
    for (; rest > 127; rest = Math.floor(rest / 128)) bytes[it.offset++] = (rest & 127) | 128;
    bytes[it.offset++] = rest;
  },
  decode(bytes, it) {
    let value = 0;
    for (let scale = 1, byte = 128; byte > 127; scale *= 128) {
      byte = decode.uint8(bytes, it);
      value += (byte & 127) * scale;
    }
    return value;
  },
};

const zigzag = (value: number): number => (value < 0 ? -2 * value - 1 : 2 * value);
const unzigzag = (folded: number): number => (folded % 2 === 0 ? folded / 2 : -(folded + 1) / 2);

/** An integer, as its difference from the one before: one byte for a timer that moves on by up to two beats. */
export const intDelta: Codec<number> = {
  encode(bytes, value, it, before = 0) {
    varint.encode(bytes, zigzag(Math.trunc(value) - Math.trunc(before)), it);
  },
  decode: (bytes, it, before = 0) => before + unzigzag(varint.decode(bytes, it)),
};

const FRACTION = 1;

/** Single precision, in five bytes. A whole number up to ±4095, such as most places and heights, takes one or two. */
export const float: Codec<number> = {
  encode(bytes, value, it) {
    const isWhole = value === (value | 0);
    varint.encode(bytes, isWhole ? 2 * zigzag(value | 0) : FRACTION, it);
    if (!isWhole) encode.float32(bytes, value, it);
  },
  decode(bytes, it) {
    const head = varint.decode(bytes, it);
    return head === FRACTION ? decode.float32(bytes, it) : unzigzag(head / 2);
  },
};

const UNIT_STEPS = 127;

/** From −1 to 1 in one byte, for what is only looked at. */
export const snorm8: Codec<number> = {
  encode(bytes, value, it) {
    encode.int8(bytes, Math.round(value * UNIT_STEPS), it);
  },
  decode: (bytes, it) => decode.int8(bytes, it) / UNIT_STEPS,
};

/** A song time in ms that falls on a tick. */
export const tickTime: Codec<number> = {
  encode(bytes, ms, it, before = 0) {
    intDelta.encode(bytes, msToTicks(ms), it, msToTicks(before));
  },
  decode: (bytes, it, before = 0) => tickToMs(intDelta.decode(bytes, it, msToTicks(before))),
};

export function oneOf<const Value>(values: readonly Value[]): Codec<Value> {
  return {
    encode(bytes, value, it) {
      bytes[it.offset++] = values.indexOf(value);
    },
    decode: (bytes, it) => values[decode.uint8(bytes, it)] as Value,
  };
}

export const bool = oneOf([false, true]);

export function optional<Value>(codec: Codec<Value>): Codec<Value | undefined> {
  return {
    encode(bytes, value, it, before) {
      bool.encode(bytes, value !== undefined, it);
      if (value !== undefined) codec.encode(bytes, value, it, before);
    },
    decode: (bytes, it, before) => (bool.decode(bytes, it) ? codec.decode(bytes, it, before) : undefined),
  };
}

export function arrayOf<Item>(item: Codec<Item>): Codec<readonly Item[]> {
  return {
    encode(bytes, items, it) {
      varint.encode(bytes, items.length, it);
      for (const value of items) item.encode(bytes, value, it);
    },
    decode: (bytes, it) => Array.from({ length: varint.decode(bytes, it) }, () => item.decode(bytes, it)),
  };
}

/** Every field in turn. Like an array and JSON, it is sent again when it is replaced, and not when changed in place. */
export function struct<Value>(codecs: Codecs<Value>): Codec<Value> {
  const fields = Object.entries(codecs) as [keyof Value, Codec<Value[keyof Value]>][];
  return {
    encode(bytes, value, it) {
      for (const [key, codec] of fields) codec.encode(bytes, value[key], it);
    },
    decode: (bytes, it) => Object.fromEntries(fields.map(([key, codec]) => [key, codec.decode(bytes, it)])) as Value,
  };
}

export const text: Codec<string> = {
  encode(bytes, value, it) {
    encode.string(bytes, value, it);
  },
  decode: (bytes, it) => decode.string(bytes, it),
};

/** For plain data that seldom changes. */
export function json<Value>(): Codec<Value> {
  return {
    encode(bytes, value, it) {
      text.encode(bytes, JSON.stringify(value), it);
    },
    decode: (bytes, it) => JSON.parse(text.decode(bytes, it)) as Value,
  };
}
