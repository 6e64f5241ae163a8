import { gunzipSync, gzipSync } from "node:zlib";
import { joinParts, splitParts } from "../../../shared/replay/container.ts";

/** The file with a part's gzip replaced by what `replace` makes of it. `nth` picks among the parts of that name. */
export function withPart(file, name, replace, nth = 0) {
  const { format, parts } = splitParts(file);
  const old = parts.filter((part) => part.name === name)[nth];
  return joinParts({ format, parts: parts.with(parts.indexOf(old), { name, gzip: replace(old.gzip) }) });
}

/** The file with one of its JSON parts rewritten. */
export const edited = (file, name, edit, nth = 0) =>
  withPart(file, name, (gzip) => gzipSync(JSON.stringify(edit(JSON.parse(gunzipSync(gzip).toString())))), nth);

export const changed = (file, name, change) => edited(file, name, (value) => ({ ...value, ...change }));

export const withSpec = (file, change) =>
  edited(file, "setup", (setup) => ({ ...setup, spec: { ...setup.spec, ...change } }));

export const withMoreParts = (file, more) => joinParts({ format: 2, parts: [...splitParts(file).parts, ...more] });

export function ofFormat(file, format) {
  const copy = Buffer.from(file);
  copy.writeUInt32BE(format, 8);
  return copy;
}

/** Every path to a value in a view, with ids and places in lists left out. */
export const pathsIn = (value, path = "") =>
  typeof value === "object"
    ? Object.entries(value).flatMap(([key, child]) => pathsIn(child, Array.isArray(value) ? path : `${path}.${key}`))
    : value === undefined
      ? []
      : [path];

/** A stored view as a pattern that the live world matches, to the precision that is stored. */
export function pattern(value, expect) {
  if (typeof value === "number") return expect.closeTo(value, 1);
  if (Array.isArray(value)) return value.map((item) => pattern(item, expect));
  if (typeof value !== "object") return value;
  const defined = Object.entries(value).filter(([, child]) => child !== undefined);
  return Object.fromEntries(defined.map(([key, child]) => [key, pattern(child, expect)]));
}
