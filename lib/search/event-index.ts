import { db, present } from "../store/database";
import { embedQuery } from "../threads/embedder/channel";
import { Corpus } from "./corpus";
import { CrystalShelf } from "./crystal-shelf";
import { type Embed, queryVector } from "./query-vector";
import { rank } from "./rank";
import { eventHits, type Found, type Hit, type Reach, type Request } from "./request";
import { documentsOf, loadVectors, STORED } from "./shelves";
import { View } from "./view";

export type { Hit };

const BATCH = 500;

/** Searches a few events without the shared index, which may still be being built. */
export async function findAmong(request: Request & { reach: Reach }, embed: Embed = embedQuery): Promise<Found> {
  const corpus = new Corpus();
  for (const document of await STORED.documents(request.reach.events)) corpus.add(document);
  const vector = await queryVector(request, embed, () => loadVectors(corpus, request.reach.events));
  return rank(new View(corpus, request.reach), request, { vector });
}

/** Gives a function that runs each piece of work after the one before, whether that failed or not. */
function turns(): <Result>(work: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work, work);
    last = result;
    return result;
  };
}

/** The index of the log. It lives in memory, and reads whatever was stored since it last looked. */
export class EventIndex {
  private readonly corpus = new Corpus();
  private readonly shelf = new CrystalShelf();
  private whole = new View(this.corpus);
  private lastEvent = 0;
  private lastRevision: number | undefined;
  /** Neither the corpus nor the shelf may change while a reader's results are ranked. */
  private readonly corpusTurns = turns();
  private readonly vectorTurns = turns();
  private readonly followEvents = (): Promise<void> => this.corpusTurns(() => this.readEvents());
  private readonly followVectors = (): Promise<void> => this.vectorTurns(() => this.readVectors());

  constructor(private readonly embed: Embed = embedQuery) {}

  async catchUp(): Promise<void> {
    await this.followEvents();
    await this.followVectors();
  }

  async search(text: string, limit: number): Promise<Hit[]> {
    return eventHits(await this.find({ text, limit }));
  }

  async find(request: Request): Promise<Found> {
    await this.followEvents();
    const vector = await queryVector(request, this.embed, this.followVectors);
    return this.corpusTurns(() => {
      if (this.whole.version !== this.corpus.version) this.whole = new View(this.corpus);
      const view = request.reach ? new View(this.corpus, request.reach) : this.whole;
      return rank(view, request, { vector, shelf: request.crystals && this.shelf });
    });
  }

  private async readEvents(): Promise<void> {
    // Revisions from before this index existed are already in the rows that it will read.
    this.lastRevision ??= (await db.revisions.toCollection().last())?.serial ?? 0;
    const revisions = await db.revisions.where("serial").above(this.lastRevision).toArray();
    const revised = [...new Set(revisions.map(({ event }) => event))].filter((key) => this.corpus.entries.has(key));
    const current = await documentsOf(present(await db.events.bulkGet(revised)));
    for (const key of revised) this.corpus.remove(key);
    for (const document of current) this.corpus.add(document);
    this.lastRevision = revisions.at(-1)?.serial ?? this.lastRevision;

    for (;;) {
      const events = await db.events.where("key").above(this.lastEvent).limit(BATCH).toArray();
      for (const document of await documentsOf(events)) this.corpus.add(document);
      this.lastEvent = events.at(-1)?.key ?? this.lastEvent;
      if (events.length < BATCH) return;
    }
  }

  /** The model gives events their meanings later, and in no fixed order. */
  private async readVectors(): Promise<void> {
    const lacking = new Set<number>();
    let first = Number.POSITIVE_INFINITY;
    for (const { key, vector } of this.corpus.entries.values())
      if (!vector && lacking.add(key)) first = Math.min(first, key);
    if (!lacking.size) return;
    const stored = await db.meanings.where("event").aboveOrEqual(first).primaryKeys();
    await loadVectors(
      this.corpus,
      stored.filter((key) => lacking.has(key)),
    );
  }
}
