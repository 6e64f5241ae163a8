/** The names of the fields whose numbers are always whole. */
const WHOLE = /^(id|source|target|count|spent|pierces|chain)$|[tT]ick$/;

const settled = new Set<string>();

/**
 * V8 stores a field as a whole number until it meets a fraction, and as a constant until it is written. Each such
 * surprise throws away all the compiled code that reads objects of that shape, which would be half the cost of a short
 * job. So the first object of each `shape` has other numbers written to it and taken back. No value changes.
 */
export function settleFields<Fields extends object>(shape: string, object: Fields): Fields {
  if (settled.has(shape)) return object;
  settled.add(shape);
  const fields = object as Record<string, unknown>;
  for (const [name, value] of Object.entries(fields)) {
    if (typeof value !== "number") continue;
    fields[name] = value + (WHOLE.test(name) ? 1 : 0.5);
    fields[name] = value;
  }
  return object;
}
