import { decode, encode, type Iterator } from "@colyseus/schema";
import { msToTicks, tickToMs } from "../../beat/time.ts";

type Bytes = Parameters<typeof encode.uint8>[0];

/** How one value is written into a patch, and read back. */
export interface Codec<Value> {
  encode(bytes: Bytes, value: Value, it: Iterator): void;
  decode(bytes: Bytes, it: Iterator): Value;
}

/** Any 32-bit integer, seven bits to a byte: one byte up to ±63, and three for any tick of a run. */
export const whole: Codec<number> = {
  encode(bytes, value, it) {
    let rest = ((value << 1) ^ (value >> 31)) >>> 0;
    for (; rest > 127; rest >>>= 7) bytes[it.offset++] = (rest & 127) | 128;
    bytes[it.offset++] = rest;
  },
  decode(bytes, it) {
    let bits = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7) {
      byte = decode.uint8(bytes, it);
      bits |= (byte & 127) << shift;
    }
    return (bits >>> 1) ^ -(bits & 1);
  },
};

/** Single precision, in five bytes. Most are small whole numbers, such as a height of 0, which take one to three. */
export const real: Codec<number> = {
  encode(bytes, value, it) {
    encode.number(bytes, Math.fround(value), it);
  },
  decode: decode.number,
};

/** A song time in ms that falls on a tick. */
export const tickTime: Codec<number> = {
  encode(bytes, ms, it) {
    whole.encode(bytes, msToTicks(ms), it);
  },
  decode: (bytes, it) => tickToMs(whole.decode(bytes, it)),
};

export function oneOf<Value>(values: readonly Value[]): Codec<Value> {
  return {
    encode(bytes, value, it) {
      bytes[it.offset++] = values.indexOf(value);
    },
    decode: (bytes, it) => values[decode.uint8(bytes, it)] as Value,
  };
}

export const flag = oneOf([false, true]);

/** For plain data that seldom changes. It is sent again when it is replaced, and not when it is changed in place. */
export function json<Value>(): Codec<Value> {
  return {
    encode(bytes, value, it) {
      encode.string(bytes, JSON.stringify(value), it);
    },
    decode: (bytes, it) => JSON.parse(decode.string(bytes, it)) as Value,
  };
}
