import { db, present, readMeta } from "../../store/database";
import { TermCounts } from "../profiles/term-counts";
import { type KeyIndex, STORED_KEYS, THREADS_BY_KEY } from "./key-index";
import { WorkingSet } from "./working-set";

/** So many threads before a time and after it are always considered; others only if they share a key. */
const NEARBY_THREADS = 60;

async function threadsWithRarest(keys: string[], index: KeyIndex): Promise<string[]> {
  const lists = await Promise.all(keys.map((key) => index.threadsWith(key)));
  return [...new Set(lists.sort((a, b) => a.length - b.length).flat())].slice(0, THREADS_BY_KEY);
}

/** The threads around a time, those that share the rarest of `keys`, and those of `ids` or that they have gone into. */
export async function loadSet(
  ids: string[],
  around?: { at: number; keys: string[] },
  index = STORED_KEYS,
): Promise<WorkingSet> {
  const [before, after, byKey] = around
    ? await Promise.all([
        db.threads.where("lastAt").belowOrEqual(around.at).reverse().limit(NEARBY_THREADS).toArray(),
        db.threads.where("lastAt").above(around.at).limit(NEARBY_THREADS).toArray(),
        threadsWithRarest([...new Set(around.keys)], index),
      ])
    : [[], [], []];
  const read = new Map([...before, ...after].map((thread) => [thread.id, thread]));
  const readAll = async (wanted: string[]): Promise<void> => {
    for (const thread of present(await db.threads.bulkGet(wanted.filter((id) => !read.has(id)))))
      read.set(thread.id, thread);
  };
  const named = [...new Set([...ids, ...read.keys(), ...byKey])];
  await readAll(named);
  const aliases = present(await db.threadAliases.bulkGet(named.filter((id) => !read.has(id))));
  const heirs = aliases.map(({ thread }) => thread);
  await readAll(heirs);
  return new WorkingSet(
    present([...named, ...heirs].map((id) => read.get(id))),
    new TermCounts(await readMeta("termCounts")),
    aliases.map((alias) => [alias.id, alias.thread]),
  );
}
