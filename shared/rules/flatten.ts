/** Any tree in the shape of the rules, as its leaves by dotted path. */
export function flattenRules<Leaf extends number | string = number>(tree: object, prefix = ""): Record<string, Leaf> {
  return Object.fromEntries(
    Object.entries(tree).flatMap(([key, child]: [string, Leaf | object]) =>
      typeof child === "object"
        ? Object.entries(flattenRules<Leaf>(child, `${prefix}${key}.`))
        : [[prefix + key, child]],
    ),
  );
}
