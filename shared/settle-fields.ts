/** The names of the fields whose numbers are always whole. */
const WHOLE = /^(id|lastId|source|target|count|spent|pierces|chain|upgradeTicks)$|[tT]ick$/;

const settled = new Set<string>();

function rewrite(fields: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(fields)) {
    // Knowing the shape of a nested object makes it quicker to read, and few of those are replaced.
    if (typeof value === "object" && !Array.isArray(value)) continue;
    fields[name] = typeof value === "number" ? value + (WHOLE.test(name) ? 1 : 0.5) : null;
    fields[name] = value;
  }
}

/**
 * V8 stores a field as a whole number until it meets a fraction, and as a constant until it is written. Each such
 * surprise throws away all the compiled code that reads objects of that shape, which would be half the cost of a short
 * job. So the first object of each `shape` has other values written to it and taken back. No value changes.
 */
export function settleFields<Fields extends object>(shape: string, object: Fields): Fields {
  if (settled.has(shape)) return object;
  settled.add(shape);
  rewrite(object as Record<string, unknown>);
  return object;
}
