import { withoutRequests } from "../events/command-request";
import { groupBy } from "../events/group-by";
import type { Search } from "../search/index-channel";
import { present } from "../store/database";
import type { Thread } from "../store/rows";
import { entities } from "../text/entities";
import { repositoryOf } from "../threads/assignment/ties";
import type { Vector } from "../threads/embedder/vectors";
import type { Located, Records } from "../vfs/records";
import { threadOf } from "./lines";
import type { Question } from "./question";
import { type Subject, weigh } from "./subject";
import { BOUNDS, WEIGHTS } from "./weights";

/** A thread that a question leads to, with the events by which it does. */
export interface Reached {
  thread: Thread;
  events: Located[];
  /** The score of the threads' own match, if that chose this one. */
  match: number;
  score: number;
}

/** An event's text, with the names of its container and its repository. */
export const titled = ({ event, opened: { container } }: Located): string =>
  `${container.title ?? ""}\n${repositoryOf(container) ?? ""}\n${withoutRequests(event.text.slice(0, BOUNDS.charactersOfEvent))}`;

async function eventsFor({ text, subject }: Question, records: Records, index: Search): Promise<Located[]> {
  const named = entities(text).slice(0, BOUNDS.entities);
  const [hits, ...mentions] = await Promise.all([
    records.search(index, subject.join(" "), BOUNDS.hits),
    ...named.map(async ({ name }) => (await records.mentions(name)).slice(-BOUNDS.mentionsOfEntity)),
  ]);
  const keys = new Set([...hits, ...mentions.flat()].map(({ event }) => event));
  return present(await Promise.all([...keys].map((key) => records.locate(key))));
}

/** Follows a question's entities and words to events, and those to their threads. The likeliest comes first. */
export async function reach(
  question: Question,
  { records, index, vector }: { records: Records; index: Search; vector?: Vector },
): Promise<{ subject: Subject; reached: Reached[] }> {
  const [found, best] = await Promise.all([
    eventsFor(question, records, index),
    records.threadAbout(question.text, vector),
  ]);
  const subject = weigh(question.subject, found.map(titled));
  const byThread = groupBy(found, threadOf);
  const ids = present([...new Set([best?.thread.id, ...byThread.keys()])]);
  const worth = WEIGHTS.thread;
  const reached = present(await Promise.all(ids.map((id) => records.thread(id))))
    .map((thread) => {
      const events = byThread.get(thread.id) ?? [];
      const held = [thread.repositories.join(" "), ...events.map(titled)].map((text) => subject.in(text));
      const match = thread.id === best?.thread.id ? best.score : 0;
      const words =
        worth.bestEvent * Math.max(0, ...held.map((terms) => subject.share(terms))) +
        worth.allEvents * subject.share(new Set(held.flatMap((terms) => [...terms])));
      // People ask about their work more than about a stray question.
      const score = worth.match * match + (words * thread.events) / (thread.events + worth.fewEvents);
      return { thread, events, match, score };
    })
    .sort((a, b) => b.score - a.score || b.thread.lastAt - a.thread.lastAt);
  return { subject, reached };
}
