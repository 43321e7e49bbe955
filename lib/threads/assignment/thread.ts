import { type Container, isDated, isOwnAct, type LoggedEvent, workedAt } from "../../events/event";
import type { Profile } from "../../store/profiles";
import type { Thread, Ties } from "../../store/rows";
import { averageOf } from "../embedder/vectors";
import { bothProfiles, mainEntities, trimmed } from "../profiles/thread-profile";
import { bothTies, projectOf, repositoryOf } from "./ties";

export const ID_LENGTH = 8;
const MOST_MOMENTS = 40;
const MOST_KEYS = 16;

const union = (a: readonly string[], b: readonly string[]): string[] => [...new Set([...a, ...b])];

/** An event, and what has been read from it. */
export interface Described {
  event: LoggedEvent;
  container: Container;
  profile: Profile;
  /** The names of its entities. */
  entities: string[];
  ties: Ties;
}

/** A thread of this event alone. Every event starts as one, and most are at once merged into another. */
export function threadOfEvent(id: string, { event, container, profile, ties }: Described): Thread {
  const [repository, project] = [repositoryOf(container), projectOf(container.url)];
  return {
    id,
    title: "",
    firstAt: workedAt(event),
    lastAt: workedAt(event),
    actedAt: isOwnAct(event) ? event.at : undefined,
    isDated: isDated(event),
    isSample: container.isSample === true,
    events: 1,
    sources: [event.source],
    repositories: repository ? [repository] : [],
    projects: project ? [project] : [],
    ties,
    profile: trimmed(profile),
    keys: [],
    moments: isDated(event) ? [workedAt(event)] : [],
    isOneOff: true,
  };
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
  thread.vector =
    thread.vector && other.vector && averageOf([thread.vector, other.vector], [thread.events, other.events]);
  thread.events += other.events;
  thread.sources = union(thread.sources, other.sources);
  thread.repositories = union(thread.repositories, other.repositories);
  thread.projects = union(thread.projects, other.projects);
  thread.ties = bothTies(thread.ties, other.ties);
  thread.driftedFrom ??= other.driftedFrom;
  thread.moments = [...thread.moments, ...other.moments].sort((a, b) => a - b).slice(-MOST_MOMENTS);
  thread.profile = bothProfiles(thread.profile, other.profile);
}

/** By these a thread is found again, and finds older ones. */
export const keysOf = ({ ties, profile }: Thread): string[] =>
  union(
    [...ties.own.slice(-MOST_KEYS), ...ties.named.slice(-MOST_KEYS)],
    mainEntities(profile, MOST_KEYS).map((entity) => entity.name),
  );
