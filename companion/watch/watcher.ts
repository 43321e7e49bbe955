import { existsSync } from "node:fs";
import { LinkError } from "../../lib/link/wire";
import { messageOf } from "../../lib/text/error-message";
import { type LinkOptions, withLink } from "../link/link";
import { type Walked, walk } from "../walk";
import { BackOff } from "./back-off";
import { readCommits } from "./commits";
import { Ledger } from "./ledger";
import { type Pick, readPicks, watchFolder } from "./picks";
import { Spool } from "./spool";
import { mayBeTranscript, readTranscript, stampOf } from "./transcripts";

/** A transcript is read whole, so a large one that keeps growing rests for so many times as long as that took. */
const REST_FACTOR = 20;

export type News =
  | { event: "stored"; added: number; known: number; withheld: number }
  | { event: "spooled"; waiting: number; message: string }
  | { event: "fault"; message: string };

/** Follows what the user has picked, a round at a time. It polls, so that resuming and following are one code path. */
export class Watcher {
  private readonly ledger: Ledger;
  private readonly spool: Spool;
  private readonly restingUntil = new Map<string, number>();
  private readonly backOff = new BackOff();
  /** Why the last delivery failed, which stands until the next is due. */
  private failure?: unknown;
  /** What was wrong in the last round and in this one. A fault is told once, until it has gone away. */
  private faults = { before: new Set<string>(), now: new Set<string>() };

  constructor(
    private readonly options: LinkOptions & { home: string },
    private readonly tell: (news: News) => void,
  ) {
    this.ledger = new Ledger(options.home, (message) => tell({ event: "fault", message }));
    this.spool = new Spool(options.home);
  }

  /** Reads what has changed, and delivers all that waits. Gives why it could not deliver, and whether it read all. */
  async round({ untilSorted = false } = {}): Promise<{ obstacle?: LinkError; isComplete: boolean }> {
    this.faults = { before: this.faults.now, now: new Set() };
    const { home } = this.options;
    let obstacle: LinkError | undefined;
    await this.guarded(watchFolder(home), () => this.read());
    await this.guarded(this.spool.folder, async () => {
      obstacle = await this.deliver(untilSorted);
    });
    return { obstacle, isComplete: [...this.faults.now].every((name) => name === obstacle?.message) };
  }

  private async read(): Promise<void> {
    const picks = readPicks(this.options.home);
    this.ledger.clearIfDeleted();
    try {
      const seen = new Set<string>();
      for (const pick of picks) await this.guarded(pick.path, () => this.follow(pick, seen));
      if (!this.faults.now.size) this.forgetAllBut(seen);
    } finally {
      this.ledger.save();
    }
  }

  private once(name: string, news: News): void {
    if (!this.faults.before.has(name) && !this.faults.now.has(name)) this.tell(news);
    this.faults.now.add(name);
  }

  private fault(place: string, error: unknown): void {
    const cause = messageOf(error);
    const message = cause.startsWith(place) ? cause : `${place}: ${cause}`;
    this.once(message, { event: "fault", message });
  }

  private async guarded(place: string, work: () => Promise<void>): Promise<void> {
    this.options.signal?.throwIfAborted();
    try {
      await work();
    } catch (error) {
      this.options.signal?.throwIfAborted();
      this.fault(place, error);
    }
  }

  private async follow(pick: Pick, seen: Set<string>): Promise<void> {
    if (!existsSync(pick.path)) throw new Error("it is not there.");
    if (pick.kind === "repository") {
      seen.add(pick.path);
      const { mark, found } = await readCommits(pick, this.ledger.repositories.get(pick.path));
      for (const commit of found) this.spool.add(commit.container, [commit]);
      this.ledger.repositories.set(pick.path, mark);
      return;
    }
    for (const walked of walk(pick.path, (file, error) => this.fault(file, error))) {
      if (!mayBeTranscript(walked) || walked.stats.mtimeMs < pick.since) continue;
      seen.add(walked.file);
      await this.guarded(walked.file, () => this.take(walked));
    }
  }

  private async take(walked: Walked): Promise<void> {
    const [before, start] = [this.ledger.transcripts.get(walked.file), performance.now()];
    if (before?.stamp === stampOf(walked) || start < (this.restingUntil.get(walked.file) ?? 0)) return;
    const { mark, found } = await readTranscript(walked, before);
    if (found.length) this.spool.add(walked.file, found);
    this.ledger.transcripts.set(walked.file, mark);
    const spent = performance.now() - start;
    if (walked.stats.size > 1_000_000) this.restingUntil.set(walked.file, start + REST_FACTOR * spent);
  }

  private forgetAllBut(seen: ReadonlySet<string>): void {
    for (const marks of [this.ledger.transcripts, this.ledger.repositories, this.restingUntil])
      for (const file of marks.keys()) if (!seen.has(file)) marks.delete(file);
  }

  private async deliver(untilSorted: boolean): Promise<LinkError | undefined> {
    if (!this.spool.files().length) return undefined;
    if (this.backOff.isDue()) await this.send(untilSorted);
    const { failure } = this;
    if (failure === undefined) return undefined;
    if (!(failure instanceof LinkError)) throw failure;
    this.once(failure.message, { event: "spooled", waiting: this.spool.files().length, message: failure.message });
    return failure;
  }

  private async send(untilSorted: boolean): Promise<void> {
    let isReached = false;
    this.failure = undefined;
    try {
      await withLink(this.options, async (link) => {
        isReached = true;
        await this.spool.deliver(
          link,
          (receipt) => this.tell({ event: "stored", ...receipt }),
          (message) => this.once(message, { event: "fault", message }),
        );
        if (untilSorted) await link.ask({ type: "settle" });
      });
    } catch (error) {
      this.failure = error;
    }
    // Looking for a closed browser costs next to nothing, and what waits should be stored as soon as it opens.
    if (isReached && this.failure !== undefined) this.backOff.lengthen();
    else this.backOff.reset();
  }
}
