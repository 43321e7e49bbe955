import { clip, fold } from "../text/fold";
import { hash } from "../text/hash";

const LONGEST = 64;

/**
 * Captured text as one path segment that needs no quoting in a shell and can't be taken for an option.
 * A name that had to change gets a hash, so that two names never become one.
 */
export function safeName(text: string): string {
  const safe = text.replace(/[^\p{L}\p{N}\p{M}_.-]+/gu, "_").replace(/^[.-]+/, "");
  return safe === text && safe && safe.length <= LONGEST
    ? safe
    : `${[...safe].slice(0, LONGEST).join("")}_${hash([text], 6)}`;
}

/** A title as a readable path segment. It is not unique without an id after it. */
export const slug = (title: string): string =>
  clip(fold(title), 48)
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, "-")
    .replace(/^-|-$/g, "") || "untitled";
