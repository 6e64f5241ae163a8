import { createHash } from "node:crypto";

/** By their number, the keys that were last sorted. Sorting a hero's anew would be a third of a hash's cost. */
const lastSorted: { readonly keys: readonly string[]; readonly sorted: readonly string[] }[] = [];

function sortedKeysOf(object: object): readonly string[] {
  const keys = Object.keys(object);
  const last = lastSorted[keys.length];
  if (last?.keys.every((key, index) => key === keys[index])) return last.sorted;
  return (lastSorted[keys.length] = { keys, sorted: keys.toSorted() }).sorted;
}

/** A field that was undefined in a snapshot comes last once it is set again, so the order of keys must not count. */
function withSortedKeys(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(withSortedKeys);
  const sorted: Record<string, unknown> = {};
  for (const key of sortedKeysOf(value)) sorted[key] = withSortedKeys((value as typeof sorted)[key]);
  return sorted;
}

/** `state` is a `RunState`. */
export const hashOfState = (state: object): string =>
  createHash("sha256")
    .update(JSON.stringify(withSortedKeys(state)))
    .digest("hex")
    .slice(0, 16);
