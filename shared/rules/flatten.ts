/** Any tree in the shape of the rules, as its leaves by dotted path. */
export function flattenRules<Leaf extends number | string = number>(
  tree: object,
  rootPrefix = "",
): Record<string, Leaf> {
  const leaves: Record<string, Leaf> = {};
  function add(group: object, prefix: string): void {
    for (const [key, child] of Object.entries(group) as [string, Leaf | object][]) {
      if (typeof child === "object") add(child, `${prefix}${key}.`);
      else leaves[prefix + key] = child;
    }
  }
  add(tree, rootPrefix);
  return leaves;
}
