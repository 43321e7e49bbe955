import { bytesToHex } from "@noble/hashes/utils.js";

/** The SHA-256 of a file's content. The browser's own is much quicker on large data than that of `hash`. */
export const sha256Of = async (content: BufferSource): Promise<Uint8Array> =>
  new Uint8Array(await crypto.subtle.digest("SHA-256", content));

/** As `sha256sum` prints it. */
export const sha256HexOf = async (content: BufferSource): Promise<string> => bytesToHex(await sha256Of(content));
