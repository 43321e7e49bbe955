import { idOf } from "./layout";

/** Outlasts a stay: the blocks of the page that was left can remain for a while under the next one's title. */
const owners = new WeakMap<Element, { block: string; page: string }>();
const released = new Set<string>();

/** Whether a block's element is this page's. It is that of the first page that it was seen in. */
export function claim(page: string, holder: Element): boolean {
  const [owner, block] = [owners.get(holder), idOf(holder)];
  if (block && owner?.block === block && !released.delete(block)) return owner.page === page;
  owners.set(holder, { block, page });
  return true;
}

/** For a block that may have arrived before its own page's title did. */
export function release(block: string): void {
  released.add(block);
}
