import { renameSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { clean } from "../../lib/events/clean";
import type { Observation } from "../../lib/events/observation";
import * as z from "../../lib/events/zod";
import { Watched } from "../../lib/link/requests";
import { LinkError } from "../../lib/link/wire";
import type { Receipt } from "../../lib/store/intake";
import { hash } from "../../lib/text/hash";
import { jsonFilesIn, jsonIn, messageOf, privateFolder, writeWhole } from "../files";
import type { Link } from "../link/link";
import { watchFolder } from "./picks";

/** One request is one transaction in the browser, and a paste may have to wait for it. */
const BATCH = { bytes: 1_000_000, files: 200 };

const Spooled = z.object({ version: z.literal(1), found: z.array(Watched) });

/** What has been read and not yet stored, redacted. All of it passes through here, so a crash loses nothing. */
export class Spool {
  readonly folder: string;

  constructor(home: string) {
    this.folder = path.join(watchFolder(home), "spool");
  }

  /** The oldest work first, which is the order in which threads are best made. */
  files(): string[] {
    return jsonFilesIn(this.folder);
  }

  /** Takes the place of an earlier reading of the same `origin`, as long as it begins at the same time. */
  add(origin: string, found: readonly Observation[]): void {
    const began = found.flatMap(({ sightings }) => sightings.find(({ time }) => time)?.time?.at ?? []);
    const name = `${String(Math.floor(began[0] ?? 0)).padStart(15, "0")}-${hash([origin], 16)}.json`;
    writeWhole(path.join(privateFolder(this.folder), name), JSON.stringify({ version: 1, found: found.map(clean) }));
  }

  private *batches(): Generator<string[]> {
    let [batch, bytes] = [[] as string[], 0];
    for (const file of this.files()) {
      batch.push(file);
      bytes += statSync(file).size;
      if (bytes < BATCH.bytes && batch.length < BATCH.files) continue;
      yield batch;
      [batch, bytes] = [[], 0];
    }
    if (batch.length) yield batch;
  }

  /** A file goes only once the browser has stored it. One that can never be stored is set aside, and holds up no other. */
  async deliver(link: Link, onStored: (receipt: Receipt) => void, warn: (text: string) => void): Promise<void> {
    const send = async (files: string[]): Promise<void> => {
      try {
        const found = files.flatMap((file) => Spooled.parse(jsonIn(file)).found);
        onStored(await link.ask({ type: "watched", found }));
        for (const file of files) rmSync(file);
      } catch (error) {
        if (error instanceof LinkError ? error.fault !== "invalid" : (error as Error).name === "AbortError")
          throw error;
        const [file = ""] = files;
        if (files.length > 1) for (const one of files) await send([one]);
        else {
          renameSync(file, `${file}.refused`);
          const cause = error instanceof z.core.$ZodError ? "it is not a file of this spool" : messageOf(error);
          warn(`${file}.refused could not be stored: ${cause}`);
        }
      }
    };
    for (const batch of this.batches()) await send(batch);
  }
}
