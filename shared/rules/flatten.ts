/** Any part of the rules, as values by dotted path. */
export function flattenRules(rules: object, prefix = ""): Record<string, number> {
  return Object.fromEntries(
    Object.entries(rules).flatMap(([key, value]: [string, number | object]) =>
      typeof value === "number" ? [[prefix + key, value]] : Object.entries(flattenRules(value, `${prefix}${key}.`)),
    ),
  );
}
