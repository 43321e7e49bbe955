/** Every value under a key, at any depth, in order. The site renames the wrappers far more often than the leaves. */
export function valuesUnder(data: unknown, key: string): unknown[] {
  if (typeof data !== "object" || data === null) return [];
  return Object.entries(data).flatMap(([name, value]) => (name === key ? [value] : valuesUnder(value, key)));
}
