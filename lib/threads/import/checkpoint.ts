import type { Observation } from "../../events/observation";
import type { UnfinishedImport } from "../../store/meta";
import { replaceUnfinished, unfinishedImports } from "../../store/unfinished-imports";
import { sha256Of } from "../../text/digest";

/** An object's bytes are not in it: an event that is in the log never takes another object. */
export async function digestOf(observations: Observation[]): Promise<string> {
  const digest = await sha256Of(new TextEncoder().encode(JSON.stringify(observations)));
  return btoa(String.fromCharCode(...digest.subarray(0, 15)));
}

/**
 * What an import has stored so far. A batch is known by its content, never by its place or its file's name, and is
 * noted only once it is in the log. So nothing is passed over that differs or is missing, whichever file comes next.
 */
export class Checkpoint {
  readonly #stored: UnfinishedImport["stored"] = {};

  private constructor(
    readonly id: string,
    readonly name: string,
    readonly earlier: UnfinishedImport[],
  ) {}

  static async open(id: string, name: string): Promise<Checkpoint> {
    return new Checkpoint(id, name, await unfinishedImports());
  }

  /** Whether this goes on from an import that was cut off. */
  get isResuming(): boolean {
    return this.earlier.some(
      ({ id, stored }) => id === this.id || Object.keys(this.#stored).some((one) => one in stored),
    );
  }

  /** Noted before the first event is stored, so that an import is known to be unfinished wherever it is cut off. */
  async begin(): Promise<void> {
    const { id, name } = this;
    if (!(await unfinishedImports()).some((one) => one.id === id) && !this.isResuming)
      await replaceUnfinished([], { id, name, share: 0, stored: {} });
  }

  /** How many events of a batch were withheld, if an unfinished import has stored it. */
  find(digest: string): number | undefined {
    return this.earlier.find(({ stored }) => digest in stored)?.stored[digest];
  }

  add(digest: string, withheld: number): void {
    this.#stored[digest] = withheld;
  }

  save(share: number): Promise<unknown> {
    const { id, name } = this;
    const stored = { ...this.earlier.find((one) => one.id === id)?.stored, ...this.#stored };
    return replaceUnfinished(this.#overtaken(), { id, name, share, stored });
  }

  finish(): Promise<unknown> {
    return replaceUnfinished(this.#overtaken());
  }

  /** This import's own record, and those of the same content under another name. */
  #overtaken(): string[] {
    const passed = this.earlier.filter(({ stored }) => {
      const digests = Object.keys(stored);
      return digests.length > 0 && digests.every((digest) => digest in this.#stored);
    });
    return [this.id, ...passed.map(({ id }) => id)];
  }
}
