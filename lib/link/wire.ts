// The native host only relays text between each client's socket and the browser, so it works with any version of
// either end. docs/internals/link.md describes what they say to each other.

/** Raised only by a change that an older command or extension can't follow. The extension answers every earlier one. */
export const PROTOCOL = 1;

/** Between the extension and the host. `closed` ends a client's connection, from either side. */
type Relayed = { client: number; text: string } | { client: number; closed: true };
export type ToHost = Relayed | { browser: string };
export type FromHost = Relayed | { ready: true };

/** A browser takes at most 1 MB from its host at once. In JSON no UTF-16 unit takes more than six bytes. */
const PIECE_LENGTH = 160_000;

/** The extension speaks at least this often while it works, so silence means that it is stuck. */
export const HEARTBEAT_MS = 1000;

export function* piecesOf(text: string): Generator<string> {
  for (let start = 0; start < text.length; ) {
    let end = Math.min(start + PIECE_LENGTH, text.length);
    // Half of a surrogate pair would not survive being written as UTF-8.
    if (end < text.length && (text.codePointAt(end - 1) ?? 0) > 0xffff) end--;
    yield text.slice(start, end);
    start = end;
  }
}

/** Puts pieces of text together as lines. */
export class Lines {
  private unfinished = "";

  constructor(private readonly longest = Number.POSITIVE_INFINITY) {}

  /** The lines that this piece completes. Throws once a line is too long. */
  take(piece: string): string[] {
    const lines = piece.split("\n");
    lines[0] = this.unfinished + lines[0];
    if (lines.some(({ length }) => length > this.longest))
      throw new RangeError(`A request may have at most ${this.longest.toLocaleString("en")} characters.`);
    this.unfinished = lines.pop() ?? "";
    return lines;
  }
}

/** `refused`: the user has not allowed it. `invalid`: the request is wrong. `failed`: anything else. */
export type Fault = "refused" | "invalid" | "failed";

export class LinkError extends Error {
  constructor(
    readonly fault: Fault | "unreachable",
    message: string,
  ) {
    super(message);
  }
}

/** Any number of `working` come before a request's one answer or error. */
export type LinkReply =
  { working: { share?: number } } | { answer: unknown } | { error: { fault: Fault; message: string } };
