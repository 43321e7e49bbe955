import { BlobReader, BlobWriter, type FileEntry, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { type BinaryObject, type Container, containerName, type LoggedEvent, namePrefix } from "../../events/event";
import * as z from "../../events/zod";
import { drain } from "../../importers/files/entry";
import { unpack } from "../../importers/files/zip";
import { LIMITS } from "../../importers/limits";
import { Unreadable } from "../../importers/skip";
import {
  fileOfObject,
  fileOfPart,
  MANIFEST,
  Manifest,
  PART_NAMES,
  PARTS,
  type Part,
  type Saved,
  type SavedEvent,
  VERSION,
  Versioned,
} from "./format";

/** Where a zip has the name of its first file. */
const FIRST_NAME_AT = 30;
/** A backup that was unpacked and packed again has its manifest among so many first files. */
const FILES_SEARCHED = 50;
const LONGEST_MANIFEST = 16 * 1024 * 1024;

export type BackedUpEvent = SavedEvent & LoggedEvent;

/** A container with its events, under the keys that they have in the backup. */
export interface SavedLog {
  container: Container;
  events: BackedUpEvent[];
}

const isManifest = (path: string): boolean => path.split("/").at(-1) === MANIFEST;
const entriesOf = (file: Blob) =>
  new ZipReader(new BlobReader(file), { filenameValidation: "tolerant" }).getEntriesGenerator();
const bytesOf = (entry: FileEntry) => unpack(entry, () => undefined);

export async function isBackup(file: File): Promise<boolean> {
  try {
    if ((await file.slice(0, 2).text()) !== "PK") return false;
    if ((await file.slice(FIRST_NAME_AT, FIRST_NAME_AT + MANIFEST.length).text()) === MANIFEST) return true;
    let seen = 0;
    for await (const { filename } of entriesOf(file)) {
      if (isManifest(filename)) return true;
      if (++seen >= FILES_SEARCHED) break;
    }
  } catch (error) {
    console.debug("This is no backup. The importers will say what is wrong with it.", error);
  }
  return false;
}

function check(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}

/** A backup that has been read to its end and found whole. */
export class Archive {
  readonly #objects = new Map<string, Saved<"objects"> & { place: number }>();
  /** The threads that its events are in. */
  readonly threads = new Set<string>();

  private constructor(
    readonly manifest: Manifest,
    private readonly entry: (name: string) => FileEntry,
    private readonly signal?: AbortSignal,
  ) {}

  /** Throws `Unreadable` for a damaged or a newer one. */
  static async open(file: File, signal?: AbortSignal): Promise<Archive> {
    try {
      const files = new Map<string, FileEntry>();
      for await (const entry of entriesOf(file)) if (!entry.directory) files.set(entry.filename, entry);
      const folder = [...files.keys()].find(isManifest)?.slice(0, -MANIFEST.length) ?? "";
      const entry = (name: string): FileEntry => {
        const found = files.get(folder + name);
        check(found && found.uncompressedSize <= LIMITS.fileBytes, `${name} is missing or too large`);
        return found;
      };
      check(entry(MANIFEST).uncompressedSize <= LONGEST_MANIFEST, "the manifest is too large");
      const said: unknown = JSON.parse(
        await (await entry(MANIFEST).getData(new BlobWriter(), { checkCrc32: true })).text(),
      );
      if (Versioned.parse(said).version > VERSION) throw new Unreadable("newerBackup");
      const archive = new Archive(Manifest.parse(said), entry, signal);
      await archive.verify();
      return archive;
    } catch (error) {
      signal?.throwIfAborted();
      throw error instanceof Unreadable && error.kind === "newerBackup"
        ? error
        : new Unreadable("damagedBackup", error);
    }
  }

  private async verify(): Promise<void> {
    const keys = new Set<number>();
    for await (const { container, events } of this.logs()) {
      const start = namePrefix(container.source);
      for (const name of container.names)
        check(name.startsWith(start) && name === JSON.stringify(JSON.parse(name)), "a container has a wrong name");
      for (const { key, thread } of events) {
        check(!keys.has(key), "two events have one key");
        keys.add(key);
        if (thread) this.threads.add(thread);
      }
    }
    let place = 0;
    for await (const object of this.rows("objects")) {
      await drain(bytesOf(this.entry(fileOfObject(place))));
      this.#objects.set(object.id, { ...object, place: place++ });
    }
    for (const part of PART_NAMES) if (part !== "log" && part !== "objects") for await (const _ of this.rows(part));
  }

  async *rows<Name extends Part>(part: Name): AsyncGenerator<Saved<Name>> {
    const decoder = new TextDecoder("utf-8", { fatal: true });
    let [rest, count] = ["", 0];
    for await (const piece of bytesOf(this.entry(fileOfPart(part)))) {
      this.signal?.throwIfAborted();
      const lines = decoder.decode(piece, { stream: true }).split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? "";
      check(rest.length <= LIMITS.recordCharacters, `a line of ${part} is too long`);
      count += lines.length;
      for (const line of lines) yield z.parse(PARTS[part], JSON.parse(line)) as Saved<Name>;
    }
    check(!rest && count === this.manifest.rows[part], `${part} does not have the lines that the manifest says`);
  }

  async *logs(): AsyncGenerator<SavedLog> {
    let log: SavedLog | undefined;
    for await (const row of this.rows("log")) {
      if ("container" in row) {
        if (log) yield log;
        const { source, id, names } = row.container;
        log = {
          container: { ...row.container, names: [...new Set([...names, containerName(source, id)])] },
          events: [],
        };
      } else {
        check(log, "an event has no container");
        log.events.push({ ...row.event, source: log.container.source, container: log.container.key });
      }
    }
    if (log) yield log;
  }

  async object(id: string): Promise<BinaryObject | undefined> {
    const found = this.#objects.get(id);
    if (!found) return undefined;
    const { name, at, type, place } = found;
    return { id, name, at, data: await this.entry(fileOfObject(place)).getData(new BlobWriter(type)) };
  }
}
