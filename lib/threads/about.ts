import { db, present, readMeta } from "../store/database";
import { packProfile, type TextProfile } from "../store/profiles";
import type { Thread, ThreadState } from "../store/rows";
import { cosine, likeness, type Vector } from "./embedder/vectors";
import { latestThreads } from "./lookup";
import { overlaps } from "./profiles/overlap";
import { TermCounts } from "./profiles/term-counts";
import { profileOfText } from "./profiles/text-profile";
import { shared, subjectOf } from "./state/subject";
import { WEIGHTS } from "./weights";

/** How many of the latest threads a text is compared with, besides those that share an entity with it. */
const COMPARED = 100;
/** So many of the likeliest have their state and their meanings read. */
const READ = 8;
const MOST_MEANINGS = 200;

export interface Match {
  thread: Thread;
  score: number;
}

const bestFirst = (a: Match, b: Match): number => b.score - a.score || b.thread.lastAt - a.thread.lastAt;

/** The only threads that may be considered, as a reader with a scope sees them. */
export interface Among {
  threads: readonly Thread[];
  stateOf(id: string): Promise<ThreadState | undefined>;
}

/** A private thread is never guessed at. */
async function candidatesFor(profile: TextProfile): Promise<Thread[]> {
  const named = await db.threads
    .where("keys")
    .anyOf([...profile.entities.keys()])
    .limit(COMPARED)
    .toArray();
  const all = new Map([...(await latestThreads(COMPARED)), ...named].map((thread) => [thread.id, thread]));
  return [...all.values()].filter((thread) => !thread.isPrivate);
}

async function byWords(text: string, among?: Among): Promise<Match[]> {
  const profile = profileOfText(text);
  const threads = among?.threads ?? (await candidatesFor(profile));
  // The stored counts are of the whole history, and would tell of words out of scope.
  const scores = overlaps(
    packProfile(profile),
    threads,
    new TermCounts(among ? undefined : await readMeta("termCounts")),
  );
  return threads.map((thread, at) => {
    const isNamed = thread.repositories.some((name) => isNamedIn(text, name));
    return { thread, score: (scores[at] ?? 0) + (isNamed ? WEIGHTS.question.repository : 0) };
  });
}

function isNamedIn(text: string, repository: string): boolean {
  const name = subjectOf(repository.split("/")[1] ?? "");
  return name.size > 0 && shared(name, subjectOf(text)).length === name.size;
}

/** The threads that a draft could be about, the likeliest first. It reads one table, as a paste must not wait. */
export const threadsAbout = async (text: string): Promise<Thread[]> =>
  (await byWords(text))
    .filter(({ score }) => score >= WEIGHTS.about)
    .sort(bestFirst)
    .map(({ thread }) => thread);

/** The share of a text's subject that is in a thread's title or statements. */
function stated(text: string, { title }: Thread, state: ThreadState | undefined): number {
  const statements = Object.values(state?.lists ?? {}).flatMap((list) => list.map((statement) => statement.text));
  const known = new Set([title, ...statements].flatMap((one) => [...subjectOf(one)]));
  return shared(subjectOf(text), known).length / (subjectOf(text).size + 1);
}

/** How close the closest event or sentence of a thread is. */
async function closest(vector: Vector, { id }: Thread): Promise<number> {
  const keys = await db.placements.where({ thread: id }).reverse().limit(MOST_MEANINGS).primaryKeys();
  const vectors = present(await db.meanings.bulkGet(keys)).flatMap((one) => [one.vector, ...one.sentences.values()]);
  return Math.max(0, ...vectors.map((other) => cosine(vector, other)));
}

/** The thread that a question is most likely about. `vector` is the question's, where the embedding model is on. */
export async function threadAskedOf(text: string, vector?: Vector, among?: Among): Promise<Match | undefined> {
  const worth = WEIGHTS.question;
  const beyondChance = (alike: number): number => Math.max(0, alike - worth.chance);
  const likely = (await byWords(text, among))
    .map(({ thread, score }) => ({
      thread,
      score: score + (vector && thread.vector ? worth.meaning * beyondChance(likeness(vector, thread.vector)) : 0),
    }))
    .sort(bestFirst)
    .slice(0, READ);
  const states = await Promise.all(likely.map(({ thread: { id } }) => (among ? among.stateOf(id) : db.states.get(id))));
  const matches = await Promise.all(
    likely.map(async ({ thread, score }, at) => {
      const near = vector ? worth.closest * beyondChance(await closest(vector, thread)) : 0;
      const evidence = score + near + worth.stated * stated(text, thread, states[at]);
      // People ask about their work more than about a stray question, or a scrap that is yet to join its thread.
      return { thread, score: evidence * (thread.events / (thread.events + worth.fewEvents)) };
    }),
  );
  return matches.sort(bestFirst).find(({ score }) => score >= worth.least);
}
