/** The first so many, in order, of the items that some keys stand for. Most are compared only once. */
export function foremost<Item>(
  count: number,
  keys: readonly number[],
  itemOf: (key: number, toBeat?: Item) => Item | undefined,
  order: (a: Item, b: Item) => number,
): Item[] {
  let kept: Item[] = [];
  let last: Item | undefined;
  for (const key of keys) {
    const item = itemOf(key, last);
    if (item === undefined || (last !== undefined && order(item, last) > 0) || kept.push(item) < 2 * count) continue;
    kept = kept.sort(order).slice(0, count);
    last = kept.at(-1);
  }
  return kept.sort(order).slice(0, count);
}
