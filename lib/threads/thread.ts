import { type Container, isDated, type LoggedEvent, workedAt } from "../events/event";
import type { Profile, Thread } from "../store/rows";
import { referenceOf } from "../text/entities";
import { fold } from "../text/fold";
import { absorb, emptyProfile, mainEntities } from "./profile";

const MOST_MOMENTS = 40;
const MOST_KEYS = 16;

const union = (a: readonly string[], b: readonly string[]): string[] => [...new Set([...a, ...b])];

const repositoryOf = (url: string): string | undefined =>
  /^https:\/\/github\.com\/([\w.-]+\/[\w.-]+)/.exec(fold(url))?.[1];

/** A thread of this event alone. Every event starts as one, and most are at once merged into another. */
export function threadOfEvent(id: string, event: LoggedEvent, container: Container, profile: Profile): Thread {
  const [repository, reference] = [repositoryOf(container.url ?? ""), referenceOf(container.url ?? "")];
  const thread: Thread = {
    id,
    title: "",
    firstAt: workedAt(event),
    lastAt: workedAt(event),
    isDated: isDated(event),
    isSample: container.isSample === true,
    events: 1,
    sources: [event.source],
    repositories: repository ? [repository] : [],
    references: reference ? [reference] : [],
    profile: emptyProfile(),
    keys: [],
    moments: isDated(event) ? [workedAt(event)] : [],
    isOneOff: true,
  };
  absorb(thread.profile, profile);
  return thread;
}

/** Baton never undoes what the user has kept apart or private. */
export const mayJoin = (a: Thread, b: Thread): boolean =>
  a.isSample === b.isSample && !(a.isFixed && b.isFixed) && !a.isPrivate && !b.isPrivate;

/** Takes `other` into `thread`, in place. */
export function merge(thread: Thread, other: Thread): void {
  // A guessed time never moves a thread that has real ones.
  if (other.isDated && !thread.isDated) [thread.firstAt, thread.lastAt] = [other.firstAt, other.lastAt];
  if (other.isDated || !thread.isDated) {
    thread.firstAt = Math.min(thread.firstAt, other.firstAt);
    thread.lastAt = Math.max(thread.lastAt, other.lastAt);
  }
  thread.isDated ||= other.isDated;
  thread.events += other.events;
  thread.sources = union(thread.sources, other.sources);
  thread.repositories = union(thread.repositories, other.repositories);
  thread.references = union(thread.references, other.references);
  thread.moments = [...thread.moments, ...other.moments].sort((a, b) => a - b).slice(-MOST_MOMENTS);
  absorb(thread.profile, other.profile);
}

export const keysOf = (thread: Thread): string[] =>
  union(
    thread.references,
    mainEntities(thread.profile, MOST_KEYS).map((entity) => entity.name),
  );

/** The issues that a thread of one event holds or mentions. A bare `#231` is in its own repository. */
export function referencesIn(thread: Thread): string[] {
  const mentioned = [...thread.profile.entities.keys()].filter((name) => name.includes("#"));
  const [repository = ""] = thread.repositories;
  return union(
    thread.references,
    mentioned.map((name) => (name.startsWith("#") ? repository + name : name)),
  );
}
