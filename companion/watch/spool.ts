import { renameSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { clean } from "../../lib/events/clean";
import type { Observation } from "../../lib/events/observation";
import * as z from "../../lib/events/zod";
import { LINK_LIMITS, Watched } from "../../lib/link/requests";
import { LinkError } from "../../lib/link/wire";
import type { Receipt } from "../../lib/store/intake/intake";
import { hash } from "../../lib/text/hash";
import { parseJson } from "../../lib/text/json";
import { jsonFilesIn, privateFolder, textIn, writeWhole } from "../files";
import type { Link } from "../link/link";
import { watchFolder } from "./picks";

/** One request is one transaction in the browser, and a paste may have to wait for it. */
const BATCH = { bytes: 1_000_000, files: 200 };
/** Leaves room for the rest of the request. */
const MOST_CHARACTERS = LINK_LIMITS.requestCharacters - 1000;

const Spooled = z.object({ version: z.literal(1), found: z.array(Watched) });

/** Nothing if the text is not that of a spooled file. */
const foundIn = (text = ""): Watched[] | undefined => Spooled.safeParse(parseJson(text)).data?.found;

function toSend(file: string): Watched[] {
  const text = textIn(file);
  if (text === undefined) return [];
  // The browser hangs up on a longer request, which can't be told from its closing.
  if (text.length > MOST_CHARACTERS)
    throw new LinkError("invalid", "it is too long. Bring its transcript with baton import.");
  const found = foundIn(text);
  if (!found) throw new LinkError("invalid", "it is not a file of this spool.");
  return found;
}

const continues = (later: Observation, { container, sightings }: Watched): boolean =>
  later.container === container && sightings.every(({ text }, index) => later.sightings[index]?.text.startsWith(text));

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

  /** Takes the place of an earlier reading of the same `origin`, unless that holds something which this one lacks. */
  add(origin: string, found: readonly Observation[]): void {
    const began = found.flatMap(({ sightings }) => sightings.find(({ time }) => time)?.time?.at ?? []);
    const name = `${String(Math.floor(began[0] ?? 0)).padStart(15, "0")}-${hash([origin], 16)}.json`;
    const [file, cleaned] = [path.join(privateFolder(this.folder), name), found.map(clean)];
    const earlier = foundIn(textIn(file)) ?? [];
    const kept = earlier.filter((old) => !cleaned.some((one) => continues(one, old)));
    writeWhole(file, JSON.stringify({ version: 1, found: [...kept, ...cleaned] }));
  }

  /** A large file goes by itself. */
  private *batches(): Generator<string[]> {
    let [batch, bytes] = [[] as string[], 0];
    for (const file of this.files()) {
      const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
      if (batch.length && (bytes + size > BATCH.bytes || batch.length === BATCH.files)) {
        yield batch;
        [batch, bytes] = [[], 0];
      }
      batch.push(file);
      bytes += size;
    }
    if (batch.length) yield batch;
  }

  /** A file goes only once the browser has stored it. One that can never be stored is set aside, and holds up no other. */
  async deliver(link: Link, onStored: (receipt: Receipt) => void, warn: (text: string) => void): Promise<void> {
    const send = async (files: string[]): Promise<void> => {
      try {
        onStored(await link.ask({ type: "watched", found: files.flatMap(toSend) }));
        for (const file of files) rmSync(file, { force: true });
      } catch (error) {
        // A fault of the disk or of the browser may pass, and says nothing against the file.
        if (!(error instanceof LinkError) || error.fault !== "invalid") throw error;
        const [file = ""] = files;
        if (files.length > 1) for (const one of files) await send([one]);
        else {
          renameSync(file, `${file}.refused`);
          warn(`${file}.refused could not be stored: ${error.message}`);
        }
      }
    };
    for (const batch of this.batches()) await send(batch);
  }
}
