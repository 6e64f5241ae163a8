import { decode, encode } from "@colyseus/schema";
import { msToTicks, tickToMs } from "../../time/ticks.ts";
import type { Packet } from "./packet.ts";

/** Writes one value into a packet, and reads it back. `before` is the value that the reader already has, if any. */
export interface Codec<Value> {
  encode(packet: Packet, value: Value, before?: Value): void;
  decode(packet: Packet, before?: Value): Value;
}

/** A codec for every key, so that a field added to a view does not compile until it is sent too. */
export type Codecs<Value> = { readonly [Key in keyof Required<Value>]: Codec<Value[Key]> };

/** A non-negative integer, seven bits to a byte. */
export const varint: Codec<number> = {
  encode(packet, value) {
    let rest = value;
    for (; rest > 127; rest = Math.floor(rest / 128)) packet.bytes[packet.offset++] = (rest & 127) | 128;
    packet.bytes[packet.offset++] = rest;
  },
  decode(packet) {
    let value = 0;
    for (let scale = 1, byte = 128; byte > 127; scale *= 128) {
      byte = decode.uint8(packet.bytes, packet);
      value += (byte & 127) * scale;
    }
    return value;
  },
};

const zigzag = (value: number): number => (value < 0 ? -2 * value - 1 : 2 * value);
const unzigzag = (folded: number): number => (folded % 2 === 0 ? folded / 2 : -(folded + 1) / 2);

/** An integer, as its difference from the previous value. A timer that moves on by up to a second takes one byte. */
export const intDelta: Codec<number> = {
  encode: (packet, value, before = 0) => varint.encode(packet, zigzag(Math.trunc(value) - Math.trunc(before))),
  decode: (packet, before = 0) => before + unzigzag(varint.decode(packet)),
};

const FLOAT32_FOLLOWS = 1;

/** Single precision, in five bytes. An integer up to ±4095, as most positions and heights are, takes one or two. */
export const float: Codec<number> = {
  encode(packet, value) {
    const isInteger = value === (value | 0);
    varint.encode(packet, isInteger ? 2 * zigzag(value | 0) : FLOAT32_FOLLOWS);
    if (!isInteger) encode.float32(packet.bytes, value, packet);
  },
  decode(packet) {
    const head = varint.decode(packet);
    return head === FLOAT32_FOLLOWS ? decode.float32(packet.bytes, packet) : unzigzag(head / 2);
  },
};

const SNORM_STEPS = 127;

/** A number from −1 to 1 in one byte. It is too coarse to predict from, so it suits only what is drawn. */
export const snorm8: Codec<number> = {
  encode: (packet, value) => encode.int8(packet.bytes, Math.round(value * SNORM_STEPS), packet),
  decode: (packet) => decode.int8(packet.bytes, packet) / SNORM_STEPS,
};

/** A song time in ms that falls on a tick. */
export const tickTime: Codec<number> = {
  encode: (packet, ms, before = 0) => intDelta.encode(packet, msToTicks(ms), msToTicks(before)),
  decode: (packet, before = 0) => tickToMs(intDelta.decode(packet, msToTicks(before))),
};

export const bool: Codec<boolean> = {
  encode: (packet, value) => varint.encode(packet, Number(value)),
  decode: (packet) => varint.decode(packet) === 1,
};

export const text: Codec<string> = {
  encode: (packet, value) => void encode.string(packet.bytes, value, packet),
  decode: (packet) => decode.string(packet.bytes, packet),
};

const ID = { none: 0, new: 1, firstIndex: 2 } as const;

/** A string that recurs, or undefined. It is added to the run's id table when it is first sent. */
export function interned<Id extends string | undefined>(): Codec<Id> {
  return {
    encode(packet, id) {
      if (id === undefined) return varint.encode(packet, ID.none);
      const index = packet.idTable.indexOf(id);
      varint.encode(packet, index === undefined ? ID.new : ID.firstIndex + index);
      if (index === undefined) text.encode(packet, packet.idTable.add(id));
    },
    decode(packet) {
      const code = varint.decode(packet);
      if (code === ID.new) return packet.idTable.add(text.decode(packet)) as Id;
      return packet.idTable.ids[code - ID.firstIndex] as Id;
    },
  };
}

export function optional<Value>(codec: Codec<Value>): Codec<Value | undefined> {
  return {
    encode(packet, value, before) {
      bool.encode(packet, value !== undefined);
      if (value !== undefined) codec.encode(packet, value, before);
    },
    decode: (packet, before) => (bool.decode(packet) ? codec.decode(packet, before) : undefined),
  };
}

export function arrayOf<Item>(item: Codec<Item>): Codec<readonly Item[]> {
  return {
    encode(packet, items) {
      varint.encode(packet, items.length);
      for (const value of items) item.encode(packet, value);
    },
    decode: (packet) => Array.from({ length: varint.decode(packet) }, () => item.decode(packet)),
  };
}

/** Every field in turn. Like an array, a struct is sent again when it is replaced, but not when it is changed in place. */
export function struct<Value>(codecs: Codecs<Value>): Codec<Value> {
  const fields = Object.entries(codecs) as [keyof Value, Codec<Value[keyof Value]>][];
  return {
    encode(packet, value) {
      for (const [key, codec] of fields) codec.encode(packet, value[key]);
    },
    decode: (packet) => Object.fromEntries(fields.map(([key, codec]) => [key, codec.decode(packet)])) as Value,
  };
}

export const point = { x: float, y: float };
