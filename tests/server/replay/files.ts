import { gunzipSync, gzipSync } from "node:zlib";
import { joinParts, splitParts } from "../../../shared/replay/container.ts";

export const PARTS = { run: 0, setup: 1, inputs: 2, marks: 3, firstChunk: 4 };

export const withPart = (file, index, part) => joinParts(splitParts(file).with(index, part));

/** The file with one of its JSON parts rewritten. */
export function edited(file, index, edit) {
  const value = JSON.parse(gunzipSync(splitParts(file)[index]).toString());
  return withPart(file, index, gzipSync(JSON.stringify(edit(value))));
}

export function ofFormat(file, format) {
  const copy = Buffer.from(file);
  copy.writeUInt32BE(format, 8);
  return copy;
}

/** Every path to a value in a picture, with ids and places in lists left out. */
export const pathsIn = (value, path = "") =>
  typeof value === "object"
    ? Object.entries(value).flatMap(([key, child]) => pathsIn(child, Array.isArray(value) ? path : `${path}.${key}`))
    : value === undefined
      ? []
      : [path];

/** A picture as a pattern that the live world matches, to the precision that is stored. */
export function pattern(value, expect) {
  if (typeof value === "number") return expect.closeTo(value, 1);
  if (Array.isArray(value)) return value.map((item) => pattern(item, expect));
  if (typeof value !== "object") return value;
  const defined = Object.entries(value).filter(([, child]) => child !== undefined);
  return Object.fromEntries(defined.map(([key, child]) => [key, pattern(child, expect)]));
}
