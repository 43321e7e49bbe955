/** What is at a path in JSON of unknown shape. A schema would bring zod into every chat page. */
export const at = (value: unknown, ...path: (string | number)[]): unknown =>
  path.reduce((part, key) => (part as Record<string | number, unknown> | null | undefined)?.[key], value);

export function textAt(value: unknown, ...path: (string | number)[]): string | undefined {
  const found = at(value, ...path);
  return typeof found === "string" && found ? found : undefined;
}

export function listAt(value: unknown, ...path: (string | number)[]): unknown[] {
  const found = at(value, ...path);
  return Array.isArray(found) ? found : [];
}
