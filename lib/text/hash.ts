import { sha256 } from "@noble/hashes/sha2.js";

/** Crockford's base 32: lower-case letters and digits that are safe in a path, a shell and Markdown. */
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

/** A short name for these parts, with five bits a character. Stored ids are made by it, so it must never change. */
export function hash(parts: readonly (string | number)[], length = 10): string {
  const digest = sha256(new TextEncoder().encode(JSON.stringify(parts)));
  return Array.from(digest.subarray(0, length), (byte) => ALPHABET[byte % 32]).join("");
}

/** A quick 32-bit number for a word: FNV-1a. Stored profiles and counts are made by it, so it must never change. */
export function fingerprint(word: string): number {
  let sum = 0x811c9dc5;
  for (let index = 0; index < word.length; index++) sum = Math.imul(sum ^ word.charCodeAt(index), 0x01000193);
  return sum >>> 0;
}
