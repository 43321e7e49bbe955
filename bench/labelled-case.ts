import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Encoder } from "../lib/models/embedding/encoder";
import { db } from "../lib/store/database";
import { fold } from "../lib/text/fold";
import { meaningsOf } from "../lib/threads/embedder/meaning";
import { importFile } from "../lib/threads/import/import-file";
import { settle } from "../lib/threads/pipeline";
import { installWebLocks } from "./web-locks";

/** Groups of alternatives. A text matches when it holds one alternative of every group. */
export type Keys = string[][];

interface Item {
  text: string;
  keys: Keys;
}

type LabelledList = "goal" | "decided" | "suggested" | "superseded" | "tried" | "blocked" | "resolved";

/** A case's `gold.json`. docs/measurements.md describes it. */
export interface Labels {
  threads?: Record<string, string>;
  state?: Record<string, Record<LabelledList, Item[]>>;
  questions?: { q: string; type: string; thread?: string; keys?: Keys }[];
}

export interface LabelledCase {
  name: string;
  labels: Labels;
  /** The thread that Baton gave each event, by the event's id. */
  threadOf: Map<string, string>;
}

export const matches = (text: string, keys: Keys): boolean =>
  keys.every((group) => group.some((key) => fold(text).includes(fold(key))));

installWebLocks();

export interface Run {
  /** Takes the events one at a time with the clock set to each, as capture does, and not as one file. */
  isLive?: boolean;
  /** Works through what has been stored. */
  work?: () => Promise<void>;
}

async function embedNew(encoder: Encoder): Promise<void> {
  const done = new Set(await db.meanings.toCollection().primaryKeys());
  await db.meanings.bulkPut(await meaningsOf(await db.events.filter(({ key }) => !done.has(key)).toArray(), encoder));
}

async function threadsByEvent(): Promise<Map<string, string>> {
  const placed = new Map((await db.placements.toArray()).map((placement) => [placement.event, placement.thread]));
  return new Map((await db.events.toArray()).map((event) => [event.id, placed.get(event.key) ?? ""]));
}

/** Runs each case of a folder through the real pipeline, in an empty store, which holds it until the next is asked for. */
export async function* casesIn(
  folder: string,
  encoder?: Encoder,
  { isLive, work = settle }: Run = {},
): AsyncGenerator<LabelledCase> {
  for (const name of readdirSync(folder).sort()) {
    const labels: Labels = JSON.parse(readFileSync(path.join(folder, name, "gold.json"), "utf8"));
    const lines = readFileSync(path.join(folder, name, "events.jsonl"), "utf8")
      .trim()
      .split("\n");
    await db.delete({ disableAutoOpen: false });
    for (const part of isLive ? lines : [lines.join("\n")]) {
      if (isLive) Date.now = () => Date.parse(JSON.parse(part).at);
      await importFile(new File([part], "events.jsonl"));
      if (encoder) await embedNew(encoder);
      await work();
    }
    yield { name, labels, threadOf: await threadsByEvent() };
  }
}
