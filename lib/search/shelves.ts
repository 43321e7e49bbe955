import { withoutRequests } from "../events/command-request";
import type { LoggedEvent } from "../events/event";
import { db, present } from "../store/database";
import type { Memory } from "../store/memories";
import type { Corpus, Document } from "./corpus";

const BATCH = 500;

/** A long article is found by all its text, of which its event has the opening. */
export async function wholeText({ kind, object, text }: LoggedEvent): Promise<string> {
  return (
    (kind === "article" && object ? await (await db.objects.get(object))?.data.text() : undefined) ??
    withoutRequests(text)
  );
}

async function documentOf(event: LoggedEvent): Promise<Document> {
  if (event.kind === "message") return { event, text: withoutRequests(event.text) };
  return { event, text: await wholeText(event), title: (await db.containers.get(event.container))?.title };
}

export const documentsOf = (events: readonly LoggedEvent[]): Promise<Document[]> => Promise.all(events.map(documentOf));

export async function loadVectors(corpus: Corpus, keys: readonly number[]): Promise<void> {
  for (let start = 0; start < keys.length; start += BATCH)
    for (const { event, vector } of present(await db.meanings.bulkGet(keys.slice(start, start + BATCH)))) {
      const entry = corpus.entries.get(event);
      if (entry) entry.vector = vector;
    }
}

/** What ranking reads from the store, for the few events that it looks at closely. */
export interface Shelves {
  documents(keys: number[]): Promise<Document[]>;
  entities(keys: number[]): Promise<Map<number, string[]>>;
  memoriesOf(keys: number[]): Promise<Memory[]>;
  memories(ids: string[]): Promise<(Memory | undefined)[]>;
  eventsOfThreads(ids: string[]): Promise<number[]>;
}

export const STORED: Shelves = {
  documents: async (keys) => documentsOf(present(await db.events.bulkGet(keys))),
  entities: async (keys) => new Map(present(await db.placements.bulkGet(keys)).map((row) => [row.event, row.entities])),
  memoriesOf: (keys) => db.memories.where("event").anyOf(keys).toArray(),
  memories: (ids) => db.memories.bulkGet(ids),
  eventsOfThreads: async (ids) =>
    (await Promise.all(ids.map((thread) => db.placements.where({ thread }).primaryKeys()))).flat(),
};
