import { db, readMeta } from "../store/database";
import { arrearsOf, endsOfLog, isIndexBehind, WORTH_STORING } from "../store/search-index/arrears";
import { embedQuery } from "../threads/embedder/channel";
import { Corpus } from "./corpus/corpus";
import { CrystalShelf } from "./corpus/crystal-shelf";
import { loadVectors, STORED } from "./corpus/shelves";
import { type Loaded, loadIndex, storeIndex } from "./corpus/stored-index";
import { View } from "./corpus/view";
import { type Embed, queryVector } from "./ranking/query-vector";
import { rank } from "./ranking/rank";
import { eventHits, type Found, type Hit, type Reach, type Request } from "./request";

export type { Hit };

/** A search that accepts a part of the index reads so many batches itself, which is all that a small history has. */
const STEPS_FOR_PART = 2;

/** Searches a few events without the shared index, which may still be being built. */
export async function findAmong(request: Request & { reach: Reach }): Promise<Found> {
  const [corpus, { events }] = [new Corpus(), request.reach];
  for (const document of await STORED.documents(events)) corpus.add(document);
  const crystals = request.withCrystals ? await db.crystals.where("events").anyOf(events).distinct().toArray() : [];
  const vector = await queryVector(request, embedQuery, () => loadVectors(corpus, events));
  return rank(new View(corpus, request.reach), request, { vector, shelf: new CrystalShelf().hold(crystals) });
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

/** Reads one batch of what the index lacks, and stores a shard that is done. True while there may be more. */
async function step(index: Loaded, isHurried: boolean): Promise<boolean> {
  const { follower } = index;
  const ends = await endsOfLog();
  if (follower.followed < ends.revision) await follower.readRevisions();
  const shard = follower.nextShard(ends.event);
  if (shard !== undefined) await follower.readEvents(shard, ends.event, isHurried);
  if (follower.followed < ends.revision || (shard !== undefined && follower.lacks(shard, ends.event))) return true;
  const left = arrearsOf(follower, ends);
  if (arrearsOf(index.stored, ends) - left >= WORTH_STORING) await storeIndex(index);
  return follower.nextShard(ends.event) !== undefined;
}

async function followCrystals(index: Loaded): Promise<CrystalShelf> {
  // The mark is read first, so a change in between only has the crystals read again.
  const mark = (await readMeta("crystalsMark")) ?? "";
  if (mark !== index.mark) index.shelf.hold(await db.crystals.toArray());
  index.mark = mark;
  return index.shelf;
}

/** The model gives events their meanings later, and in no fixed order. */
async function followVectors(corpus: Corpus): Promise<void> {
  const first = corpus.entries.findIndex((entry) => entry && !entry.vector);
  if (first < 0) return;
  const stored = await db.meanings.where("event").aboveOrEqual(first).primaryKeys();
  await loadVectors(
    corpus,
    stored.filter((key) => corpus.entries[key] && !corpus.entries[key].vector),
  );
}

/** The index of the log and the crystals. It starts from the stored one, and reads whatever has changed since. */
export class EventIndex {
  private loaded?: Loaded;
  /** Neither the corpus nor the shelf may change while a reader's results are ranked. */
  private readonly indexTurns = turns();
  private readonly vectorTurns = turns();

  constructor(private readonly embed: Embed = embedQuery) {}

  /** Resolves once the index has every event and crystal, and what is worth storing is stored. */
  async catchUp(): Promise<void> {
    await this.followLog();
    await this.inTurn(async (index) => {
      await followCrystals(index);
      const lacksCrystals = index.stored && index.stored.crystals === undefined;
      // Reading fails if the stored index was damaged since it was loaded.
      if (lacksCrystals || (await isIndexBehind().catch(() => true))) await storeIndex(index);
    });
    await this.followVectors();
  }

  async search(text: string, limit: number): Promise<Hit[]> {
    return eventHits(await this.find({ text, limit }));
  }

  async find(request: Request): Promise<Found> {
    const isWhole = await this.followLog(request.acceptsPart ? STEPS_FOR_PART : undefined);
    const vector = await queryVector(request, this.embed, () => this.followVectors());
    return this.inTurn(async (index) => {
      const shelf = request.withCrystals ? await followCrystals(index) : undefined;
      const found = await rank(new View(index.follower.corpus, request.reach), request, { vector, shelf });
      return isWhole ? found : { ...found, isPart: true };
    });
  }

  private inTurn<Result>(work: (index: Loaded) => Promise<Result>): Promise<Result> {
    return this.indexTurns(async () => {
      this.loaded ??= await loadIndex();
      return work(this.loaded);
    });
  }

  /** False if the steps were too few. */
  private async followLog(mostSteps = Number.POSITIVE_INFINITY): Promise<boolean> {
    for (let steps = 0; steps < mostSteps; steps++)
      if (!(await this.inTurn((index) => step(index, Number.isFinite(mostSteps))))) return true;
    return false;
  }

  private followVectors(): Promise<void> {
    return this.vectorTurns(async () => this.loaded && followVectors(this.loaded.follower.corpus));
  }
}
