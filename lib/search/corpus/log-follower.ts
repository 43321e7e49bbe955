import { db, present } from "../../store/database";
import { getRuns } from "../../store/key-runs";
import { unreadIn } from "../../store/search-index/arrears";
import type { Coverage } from "../../store/search-index/database";
import { shardOf } from "../../store/search-index/postings";
import { Corpus } from "./corpus";
import { documentsOf } from "./shelves";

/** So many are read and indexed at once, which a search may have to wait for. */
const BATCH = 512;
/** While an import is sorted, each read waits for a step of that, so a whole log is read in fewer and larger ones. */
const LARGE_BATCH = 2048;

/** Keeps a corpus in step with the log. */
export class LogFollower implements Coverage {
  readonly corpus = new Corpus();
  readonly through: number[] = [];
  /** The shards that differ from the stored ones. */
  readonly changed = new Set<number>();

  /** Revisions up to `followed` are already in the rows that it will read. */
  constructor(public followed: number) {}

  /** Follows a batch of revisions. False if there were none. */
  async readRevisions(): Promise<boolean> {
    const revisions = await db.revisions.where("serial").above(this.followed).limit(BATCH).toArray();
    if (!revisions.length) return false;
    const isRead = (key: number): boolean => key <= (this.through[shardOf(key)] ?? 0);
    const revised = [...new Set(revisions.map(({ event }) => event))].filter(isRead);
    const current = await documentsOf(present(await getRuns(db.events, revised)));
    for (const key of revised) {
      this.corpus.remove(key);
      this.changed.add(shardOf(key));
    }
    for (const document of current) this.corpus.add(document);
    this.followed = revisions.at(-1)?.serial ?? this.followed;
    return true;
  }

  /** Whether a shard lacks events, up to a key. */
  lacks(shard: number, lastEvent: number): boolean {
    const [above, upTo] = unreadIn(shard, this.through, lastEvent);
    return above < upTo;
  }

  /** Of the shards that lack events, the one that has those that were stored last. */
  nextShard(lastEvent: number): number | undefined {
    for (let shard = shardOf(lastEvent); shard >= 0; shard--) if (this.lacks(shard, lastEvent)) return shard;
    return undefined;
  }

  /** Reads the next batch of a shard's events. */
  async readEvents(shard: number, lastEvent: number, isHurried = false): Promise<void> {
    const most = isHurried ? BATCH : LARGE_BATCH;
    const [above, upTo] = unreadIn(shard, this.through, lastEvent);
    const events = await db.events.where("key").between(above, upTo, false, true).limit(most).toArray();
    for (const document of await documentsOf(events)) this.corpus.add(document);
    this.noteRead(shard, events.length < most ? upTo : (events.at(-1)?.key ?? upTo));
    this.changed.add(shard);
  }

  noteRead(shard: number, through: number): void {
    while (this.through.length < shard) this.through.push(0);
    this.through[shard] = through;
  }
}
