import type { Observation } from "../events/observation";
import { messageOf } from "../text/error-message";
import { because } from "./causes";
import type { Brought } from "./files/brought";
import { drain, watched } from "./files/entry";
import { type Found, isFound, walk } from "./files/walk";
import type { Format, Input, Refusal } from "./format";
import { identify } from "./identify";
import { HEAD_BYTES, headOf, inputOf } from "./input";
import { note } from "./note/note";
import { HAVE_SIDE_FILES } from "./registry";
import { SideFiles } from "./side-files";
import { type Skip, Unreadable } from "./skip";

/** A file that is about to be read. Its findings must be taken before the next file is asked for. */
export interface Reading {
  path: string;
  format: string;
  findings: AsyncIterable<Observation | Refusal>;
}

export interface ReadOptions {
  signal?: AbortSignal;
  /** From 0 to 1, and never less than before. */
  onProgress?: (share: number) => void;
}

const failed = (error: unknown): Refusal => ({
  where: "the rest",
  cause: because("readingFailed", messageOf(error)),
});

class Reader {
  readonly #sideFiles = new SideFiles();
  readonly #skips: Skip[] = [];
  /** Notes wait until every export has been seen, since one of those may lie beside them. */
  readonly #notes: Omit<Found, "start">[] = [];
  /** The share of progress that has been put off with them. */
  #putOff = 0;
  #share = 0;

  constructor(readonly options: ReadOptions) {}

  async *all(brought: readonly Brought[], name: string): AsyncGenerator<Reading | Skip> {
    for await (const found of walk(brought, name, this.options.signal)) {
      if (isFound(found)) yield* this.#guarded(found.entry.path, this.#first(found));
      else this.#skips.push(found);
    }
    for (const found of this.#notes) yield* this.#guarded(found.entry.path, this.#note(found));
    for (const skip of this.#skips) yield this.#sideFiles.excuse(skip);
  }

  async *#first({ start, ...found }: Found): AsyncGenerator<Reading> {
    const { entry, span, archives, beside } = found;
    const from = span.from - this.#putOff;
    const shown = watched(entry, (bytes) => this.#reach(from + (span.length * bytes) / entry.size));
    const input = await inputOf(shown, start, beside);
    const format = identify(input);
    if (format === note) {
      this.#notes.push(found);
      this.#putOff += span.length;
      return;
    }
    if (typeof format === "string") throw new Unreadable(format);
    if (HAVE_SIDE_FILES.has(format)) this.#sideFiles.addExport(entry.path, archives);
    // A stored text is never changed, so a damaged one could not be put right by importing a sound copy.
    if (entry.isUnchecked && start.length === HEAD_BYTES) await drain(entry.bytes());
    yield this.#reading(format, input);
    this.#reach(from + span.length);
  }

  async *#note({ entry, span, beside }: Omit<Found, "start">): AsyncGenerator<Reading> {
    this.#putOff -= span.length;
    if (this.#sideFiles.has(entry.path)) throw new Unreadable("side");
    const start = await headOf(entry);
    if (entry.isUnchecked && start.length === HEAD_BYTES) await drain(entry.bytes());
    yield this.#reading(note, await inputOf(entry, start, beside));
    this.#reach(1 - this.#putOff);
  }

  #reading(format: Format, input: Input): Reading {
    return { path: input.path, format: format.name, findings: this.#findings(format, input) };
  }

  async *#findings(format: Format, input: Input): AsyncGenerator<Observation | Refusal> {
    try {
      yield* format.read(input);
    } catch (error) {
      this.options.signal?.throwIfAborted();
      if (error instanceof Unreadable) this.#skips.push({ path: input.path, kind: error.kind });
      else yield failed(error);
    }
  }

  async *#guarded(path: string, readings: AsyncIterable<Reading>): AsyncGenerator<Reading> {
    try {
      yield* readings;
    } catch (error) {
      this.options.signal?.throwIfAborted();
      if (!(error instanceof Unreadable)) console.warn("Baton skipped a file after an unexpected fault.", error);
      this.#skips.push({ path, kind: error instanceof Unreadable ? error.kind : "unexpected" });
    }
  }

  #reach(share: number): void {
    // A thousand steps are enough for any bar, and each is a message to another thread.
    if (share < this.#share + 0.001) return;
    this.#share = Math.min(1, share);
    this.options.onProgress?.(this.#share);
  }
}

/** Each file that has a format, and then those that were skipped. No fault in one file stops the rest. */
export const readFiles = (
  brought: readonly Brought[],
  name: string,
  options: ReadOptions,
): AsyncGenerator<Reading | Skip> => new Reader(options).all(brought, name);
