const GRAM = 4;

function grams(text: string): Set<string> {
  const found = new Set<string>();
  for (let start = 0; start <= Math.max(0, text.length - GRAM); start++) found.add(text.slice(start, start + GRAM));
  return found;
}

/** How much of two texts is the same, from 0 to 1: Dice's coefficient over character runs. */
export function similarity(a: string, b: string): number {
  const [first, second] = [grams(a), grams(b)];
  let shared = 0;
  for (const gram of first) if (second.has(gram)) shared++;
  return (2 * shared) / (first.size + second.size);
}

/** Whether `long` is `short` with one stretch added, at the end or anywhere else. */
export function isExtension(long: string, short: string): boolean {
  if (!short || long.length <= short.length) return false;
  let common = 0;
  while (common < short.length && long[common] === short[common]) common++;
  return long.endsWith(short.slice(common));
}
