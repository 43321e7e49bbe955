import type { Placement, Thread, Why } from "../../store/rows";
import { hash } from "../../text/hash";
import type { Fix } from "../corrections/fixed";
import { type Common, inCommon } from "../profiles/overlap";
import { spelled } from "../profiles/spelling";
import type { TermCounts } from "../profiles/term-counts";
import { assign, type Choice, findSameWork } from "./assign";
import { type Described, ID_LENGTH, mayJoin, merge, threadOfEvent } from "./thread";

export interface Arrival extends Described {
  /** The id of the thread that it continues. */
  ongoing?: string;
  /** The id that it had before a rebuild, if no thread has taken that yet. */
  formerThread?: string;
  /** Where the user has said that it belongs. */
  fix?: Fix;
}

/** The threads in hand while a batch of events is placed, and what has changed among them. */
export class WorkingSet {
  readonly threads: Map<string, Thread>;
  readonly changed = new Set<Thread>();
  /** From each id that is no longer a thread's own to the thread that it went into. */
  readonly aliases: Map<string, string>;
  /** Why each thread that is gone was joined to another. */
  readonly joins = new Map<string, Why & { common?: Common }>();
  /** The ids that were made up here, of which the store knows nothing yet. */
  readonly minted = new Set<string>();

  constructor(
    threads: readonly Thread[],
    readonly counts: TermCounts,
    aliases: Iterable<[string, string]> = [],
  ) {
    this.threads = new Map(threads.map((thread) => [thread.id, thread]));
    this.aliases = new Map(aliases);
  }

  get(id: string | undefined): Thread | undefined {
    return id === undefined ? undefined : (this.threads.get(id) ?? this.get(this.aliases.get(id)));
  }

  place(arrival: Arrival): Placement {
    const { event, container, profile, entities, fix } = arrival;
    const { thread, reason, shared } = fix ? this.fix(arrival, fix) : this.choose(arrival);
    this.changed.add(thread);
    this.counts.add(profile.terms.prints);
    return {
      event: event.key,
      container: container.key,
      thread: thread.id,
      reason,
      ...(shared?.length && { shared }),
      entities,
    };
  }

  private fix(arrival: Arrival, { thread: id, reason, shared, isPrivate }: Fix): Choice {
    const newcomer = threadOfEvent(id, arrival);
    const thread = this.threads.get(id) ?? newcomer;
    if (thread !== newcomer) merge(thread, newcomer);
    thread.isFixed = true;
    thread.isPrivate = isPrivate;
    this.threads.set(id, thread);
    this.aliases.delete(id);
    return { thread, reason, shared };
  }

  private choose(arrival: Arrival): Choice {
    const { event, container, profile, ongoing, formerThread } = arrival;
    // Placements in hand still name a thread that was joined here.
    const isFormerFree = formerThread !== undefined && !this.threads.has(formerThread) && !this.joins.has(formerThread);
    // The id that this event once gave to a thread may by now be another's.
    let id = isFormerFree
      ? formerThread
      : hash([event.source, container.id, event.id, event.key, formerThread ?? ""], ID_LENGTH);
    while (!isFormerFree && this.get(id)) id = hash([id], ID_LENGTH);
    const newcomer = threadOfEvent(id, arrival);
    if (formerThread !== undefined && !isFormerFree) newcomer.isPart = true;
    const field = { threads: [...this.threads.values()], counts: this.counts };
    const choice = assign(event, newcomer, field, { ongoing: this.get(ongoing), carried: this.get(event.carried) });

    const shared =
      choice?.reason === "subject"
        ? spelled(inCommon(profile, choice.thread.profile, this.counts), event.text)
        : choice?.shared;
    let thread = choice?.thread ?? newcomer;
    if (choice) {
      merge(thread, newcomer);
      if (choice.reason === "chosen" && event.kind !== "message") thread.isAddedTo = true;
      if (isFormerFree && id !== thread.id) this.aliases.set(id, thread.id);
      // What the user puts in a thread says nothing of its being the same work as another.
      const same = choice.reason === "chosen" ? undefined : findSameWork(thread, field);
      if (same && mayJoin(thread, same.thread)) thread = this.join(thread, same.thread, same);
    } else {
      this.threads.set(id, thread);
      this.aliases.delete(id);
      if (formerThread === undefined) this.minted.add(id);
    }
    return { thread, reason: choice?.reason ?? (newcomer.driftedFrom ? "drift" : "first"), shared };
  }

  /** Which of two threads takes in the other affects later joins, so a rebuild changes only which id lasts. */
  private swapIds(part: Thread, named: Thread): void {
    const all = [...this.threads.values()];
    [part.id, named.id] = [named.id, part.id];
    delete part.isPart;
    this.threads.clear();
    for (const thread of all) this.threads.set(thread.id, thread);
  }

  /** The thread that the user has shaped keeps its id; or else the one that had it before a rebuild, or the bigger one. */
  join(a: Thread, b: Thread, { reason, shared }: Why): Thread {
    const [kept, gone] = (Number(!!a.isFixed) - Number(!!b.isFixed) || a.events - b.events) > 0 ? [a, b] : [b, a];
    if (kept.isPart && !gone.isPart && !!kept.isFixed === !!gone.isFixed) this.swapIds(kept, gone);
    const common = reason === "subject" ? inCommon(a.profile, b.profile, this.counts) : undefined;
    this.joins.set(gone.id, { reason, shared, common });
    merge(kept, gone);
    this.changed.add(kept);
    this.threads.delete(gone.id);
    this.changed.delete(gone);
    this.aliases.set(gone.id, kept.id);
    return kept;
  }
}
