/** Finds an item by binary search in one of a snapshot's lists, which are sorted by id. */
export function byId<Item extends { readonly id: number }>(
  items: readonly Item[] | undefined,
  id: number,
): Item | undefined {
  for (let low = 0, high = items?.length ?? 0; low < high;) {
    const middle = (low + high) >> 1;
    const item = items?.[middle];
    if (!item || item.id === id) return item;
    if (item.id < id) low = middle + 1;
    else high = middle;
  }
  return undefined;
}
