import { withoutRequests } from "../../events/command-request";
import type { LoggedEvent } from "../../events/event";
import type { Crystal } from "../../store/crystals";
import { db, present } from "../../store/database";
import { runsOf } from "../../store/key-runs";
import type { Memory } from "../../store/memories";
import type { Corpus, Document } from "./corpus";

const BATCH = 500;

/** A long article is found by all its text, of which its event has the opening. */
export async function wholeText({ kind, object, text }: LoggedEvent): Promise<string> {
  return (
    (kind === "article" && object ? await (await db.objects.get(object))?.data.text() : undefined) ??
    withoutRequests(text)
  );
}

export async function documentsOf(events: readonly LoggedEvent[]): Promise<Document[]> {
  const titled = new Set(events.flatMap(({ kind, container }) => (kind === "message" ? [] : [container])));
  const containers = titled.size ? present(await db.containers.bulkGet([...titled])) : [];
  const titles = new Map(containers.map(({ key, title }) => [key, title]));
  return Promise.all(
    events.map(async (event) => ({
      event,
      text: await wholeText(event),
      title: event.kind === "message" ? undefined : titles.get(event.container),
    })),
  );
}

export async function loadVectors(corpus: Corpus, keys: readonly number[]): Promise<void> {
  for (let start = 0; start < keys.length; start += BATCH)
    for (const { event, vector } of present(await db.meanings.bulkGet(keys.slice(start, start + BATCH)))) {
      const entry = corpus.entries[event];
      if (entry) entry.vector = vector;
    }
}

/** What ranking reads from the store, for the few events that it looks at closely. */
interface Shelves {
  documents(keys: number[]): Promise<Document[]>;
  crystals(ids: string[]): Promise<Crystal[]>;
  entities(keys: number[]): Promise<Map<number, string[]>>;
  memoriesOf(keys: number[]): Promise<Memory[]>;
  memories(ids: string[]): Promise<(Memory | undefined)[]>;
  eventsOfThreads(ids: string[]): Promise<number[]>;
}

export const STORED: Shelves = {
  documents: async (keys) => documentsOf(present(await db.events.bulkGet(keys))),
  crystals: async (ids) => present(await db.crystals.bulkGet(ids)),
  entities: async (keys) => new Map(present(await db.placements.bulkGet(keys)).map((row) => [row.event, row.entities])),
  // `anyOf` would wait for the store once for each key.
  memoriesOf: (keys) =>
    db.transaction("r", db.memories, async () => {
      const runs = runsOf(keys).map(([first, last]) => db.memories.where("event").between(first, last, true, true));
      return (await Promise.all(runs.map((run) => run.toArray()))).flat();
    }),
  memories: (ids) => db.memories.bulkGet(ids),
  eventsOfThreads: async (ids) =>
    (await Promise.all(ids.map((thread) => db.placements.where({ thread }).primaryKeys()))).flat(),
};
