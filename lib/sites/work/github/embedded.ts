import type * as z from "../../../events/zod";
import { SESSION } from "./layout";
import { all } from "./page";

/** An issue lies deepest, at `payload.preloadedQueries[].result.data.repository.issue`. */
const DEPTH = 7;
/** Longer lists are content, such as lines, and never wrappers. */
const LONGEST_WRAPPER = 10;

const parsed = new WeakMap<Node, unknown>();

function parse(text: Node): unknown {
  if (!parsed.has(text)) {
    parsed.set(text, undefined);
    try {
      parsed.set(text, JSON.parse(text.parentNode?.textContent?.trim() || "null"));
    } catch (error) {
      console.warn("Baton could not read this page's data, and reads what it shows instead.", error);
    }
  }
  return parsed.get(text);
}

function holders(value: unknown, key: string, depth: number): object[] {
  if (typeof value !== "object" || !value || (Array.isArray(value) && value.length > LONGEST_WRAPPER)) return [];
  const inner = depth ? Object.values(value).flatMap((child) => holders(child, key, depth - 1)) : [];
  return key in value ? [value, ...inner] : inner;
}

/**
 * Finds the objects in the page's JSON that have `key` and fit `shape`, since GitHub renames what wraps them.
 * They describe the page on which the app started: the caller must check that it is still this one.
 */
export function embedded<Shape>(key: string, shape: z.ZodMiniType<Shape>): () => Shape[] {
  const found = new WeakMap<Node, Shape[]>();
  return () =>
    all(SESSION.embedded).flatMap(({ firstChild: text }) => {
      if (!text) return [];
      const fitting =
        found.get(text) ?? holders(parse(text), key, DEPTH).flatMap((one) => shape.safeParse(one).data ?? []);
      found.set(text, fitting);
      return fitting;
    });
}
