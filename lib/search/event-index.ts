import MiniSearch from "minisearch";
import type { LoggedEvent } from "../events/event";
import { db, present } from "../store/database";
import { stem, words } from "../text/words";

const BATCH = 500;

export interface Hit {
  event: number;
  score: number;
}

/** A page or a video is also found by its title, and a long article by all its text, of which its event has the opening. */
async function searchable({ key, kind, text, object, container }: LoggedEvent): Promise<{ key: number; text: string }> {
  if (kind === "message") return { key, text };
  const whole = kind === "article" && object ? await (await db.objects.get(object))?.data.text() : undefined;
  return { key, text: `${(await db.containers.get(container))?.title ?? ""}\n${whole ?? text}` };
}

/** The keyword index of the log. It lives in memory, and reads whatever was stored since it last looked. */
export class EventIndex {
  private readonly index = new MiniSearch<{ key: number; text: string }>({
    idField: "key",
    fields: ["text"],
    tokenize: words,
    processTerm: stem,
  });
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
    return this.index
      .search(query)
      .slice(0, limit)
      .map(({ id, score }) => ({ event: id, score }));
  }

  private async read(): Promise<void> {
    // Revisions from before this index existed are already in the rows that it will read.
    this.lastRevision ??= (await db.revisions.toCollection().last())?.serial ?? 0;
    const revisions = await db.revisions.where("serial").above(this.lastRevision).toArray();
    const revised = [...new Set(revisions.map((revision) => revision.event))].filter((key) => this.index.has(key));
    const current = present(await db.events.bulkGet(revised));
    this.index.discardAll(revised);
    this.index.addAll(await Promise.all(current.map(searchable)));
    this.lastRevision = revisions.at(-1)?.serial ?? this.lastRevision;

    for (;;) {
      const events = await db.events.where("key").above(this.lastEvent).limit(BATCH).toArray();
      this.index.addAll(await Promise.all(events.map(searchable)));
      this.lastEvent = events.at(-1)?.key ?? this.lastEvent;
      if (events.length < BATCH) return;
    }
  }
}
