import type { Container, LoggedEvent } from "../events/event";
import type { Placement, Profile, Thread } from "../store/rows";
import { hash } from "../text/hash";
import { assign, findSameWork } from "./assign";
import type { TermCounts } from "./term-counts";
import { merge, threadOfEvent } from "./thread";

const ID_LENGTH = 8;

export interface Arrival {
  event: LoggedEvent;
  container: Container;
  profile: Profile;
  /** The id of the thread that it continues. */
  ongoing?: string;
  /** The id that it had before a rebuild, if no thread has taken that yet. */
  formerThread?: string;
}

/** The threads in hand while a batch of events is placed, and what has changed among them. */
export class WorkingSet {
  readonly threads: Map<string, Thread>;
  readonly changed = new Set<Thread>();
  /** From each id that is no longer a thread's own to the thread that it went into. */
  readonly aliases: Map<string, string>;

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

  place({ event, container, profile, ongoing, formerThread }: Arrival): Placement {
    const isFormerFree = formerThread !== undefined && !this.threads.has(formerThread);
    // The id that this event once gave to a thread may by now be another's.
    let id = isFormerFree
      ? formerThread
      : hash([event.source, container.id, event.id, event.key, formerThread ?? ""], ID_LENGTH);
    while (!isFormerFree && this.get(id)) id = hash([id], ID_LENGTH);
    const newcomer = threadOfEvent(id, event, container, profile);
    const field = { threads: [...this.threads.values()], counts: this.counts };
    const choice = assign(event, newcomer, field, { ongoing: this.get(ongoing), carried: this.get(event.carried) });

    let thread = choice?.thread ?? newcomer;
    if (choice) {
      merge(thread, newcomer);
      if (isFormerFree && id !== thread.id) this.aliases.set(id, thread.id);
      // What the user puts in a thread says nothing of its being the same work as another.
      const same = choice.reason === "chosen" ? undefined : findSameWork(thread, field);
      if (same) thread = this.join(thread, same.thread);
    } else {
      this.threads.set(id, thread);
      this.aliases.delete(id);
    }
    this.changed.add(thread);
    this.counts.add(profile.terms.keys());
    const entities = [...profile.entities.keys()];
    return {
      event: event.key,
      container: container.key,
      thread: thread.id,
      reason: choice?.reason ?? "first",
      entities,
    };
  }

  /** The bigger thread keeps its id. */
  private join(a: Thread, b: Thread): Thread {
    const [kept, gone] = a.events > b.events ? [a, b] : [b, a];
    merge(kept, gone);
    this.threads.delete(gone.id);
    this.changed.delete(gone);
    this.aliases.set(gone.id, kept.id);
    return kept;
  }
}
