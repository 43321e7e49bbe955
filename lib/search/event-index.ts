import MiniSearch from "minisearch";
import type { LoggedEvent } from "../events/event";
import { db, present } from "../store/database";
import { stem, words } from "../text/words";

const BATCH = 500;

export interface Hit {
  event: number;
  score: number;
}

interface Document {
  key: number;
  text: string;
}

type TitleOf = (container: string) => Promise<string | undefined>;

const storedTitle: TitleOf = async (container) => (await db.containers.get(container))?.title;

/** A page or a video is also found by its title, and a long article by all its text, of which its event has the opening. */
async function documentOf({ key, kind, text, object, container }: LoggedEvent, titleOf: TitleOf): Promise<Document> {
  if (kind === "message") return { key, text };
  const whole = kind === "article" && object ? await (await db.objects.get(object))?.data.text() : undefined;
  return { key, text: `${(await titleOf(container)) ?? ""}\n${whole ?? text}` };
}

const documentsOf = (events: readonly LoggedEvent[], titleOf = storedTitle): Promise<Document[]> =>
  Promise.all(events.map((event) => documentOf(event, titleOf)));

const emptyIndex = (): MiniSearch<Document> =>
  new MiniSearch({ idField: "key", fields: ["text"], tokenize: words, processTerm: stem });

const hitsIn = (index: MiniSearch<Document>, query: string, limit: number): Hit[] =>
  index
    .search(query)
    .slice(0, limit)
    .map(({ id, score }) => ({ event: id, score }));

/** Searches these events as if there were no others. */
export async function searchAmong(
  events: readonly LoggedEvent[],
  titleOf: TitleOf,
  query: string,
  limit: number,
): Promise<Hit[]> {
  const index = emptyIndex();
  index.addAll(await documentsOf(events, titleOf));
  return hitsIn(index, query, limit);
}

/** The keyword index of the log. It lives in memory, and reads whatever was stored since it last looked. */
export class EventIndex {
  private readonly index = emptyIndex();
  private lastEvent = 0;
  private lastRevision: number | undefined;
  private reading: Promise<void> = Promise.resolve();

  catchUp(): Promise<void> {
    const read = (): Promise<void> => this.read();
    this.reading = this.reading.then(read, read);
    return this.reading;
  }

  async search(query: string, limit: number): Promise<Hit[]> {
    await this.catchUp();
    return hitsIn(this.index, query, limit);
  }

  private async read(): Promise<void> {
    // Revisions from before this index existed are already in the rows that it will read.
    this.lastRevision ??= (await db.revisions.toCollection().last())?.serial ?? 0;
    const revisions = await db.revisions.where("serial").above(this.lastRevision).toArray();
    const revised = [...new Set(revisions.map((revision) => revision.event))].filter((key) => this.index.has(key));
    const current = present(await db.events.bulkGet(revised));
    this.index.discardAll(revised);
    this.index.addAll(await documentsOf(current));
    this.lastRevision = revisions.at(-1)?.serial ?? this.lastRevision;

    for (;;) {
      const events = await db.events.where("key").above(this.lastEvent).limit(BATCH).toArray();
      this.index.addAll(await documentsOf(events));
      this.lastEvent = events.at(-1)?.key ?? this.lastEvent;
      if (events.length < BATCH) return;
    }
  }
}
