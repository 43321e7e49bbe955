import type { Article, Crystal } from "../../store/crystals";
import { db, present } from "../../store/database";
import type { Edge, Memory } from "../../store/memories";
import { edgesAt, sourceTitle } from "../stored";

/** All that the model is told of a crystal, and all that its reply is checked against. */
export interface Brief {
  /** The crystal's text, or the one that is proposed for it. */
  article: Article;
  /** Those that it draws on. */
  memories: Memory[];
  /** Those between its memories. */
  edges: Edge[];
  /** Of its articles and videos, by event. */
  titles: Map<number, string>;
  /** Events that have made the crystal stale. What they do to it is for the user to judge, and not the model. */
  doubted: number[];
}

export const currentArticle = (crystal: Crystal): Article => crystal.proposal ?? crystal;

/** Nothing if the article no longer rests on memories that stand. */
export async function memoriesUnder({ sources }: Article): Promise<Memory[] | undefined> {
  const rows = await db.memories.bulkGet(sources.flatMap(({ memories }) => memories));
  return rows.length && rows.every((row) => row && !row.replacedBy && !row.isWithdrawn) ? present(rows) : undefined;
}

export async function briefOf(crystal: Crystal, memories: Memory[]): Promise<Brief> {
  const { title, body, sources } = currentArticle(crystal);
  const ids = new Set(memories.map(({ id }) => id));
  const [edges, titles]: [Edge[], Brief["titles"]] = [[], new Map()];
  for (const { event, container } of sources) {
    edges.push(...(await edgesAt("to", event)).filter(({ from, to }) => ids.has(from) && ids.has(to)));
    const named = await sourceTitle((await db.distillations.get(event))?.kind ?? "", container);
    if (named) titles.set(event, named);
  }
  const doubted = present(crystal.doubts.map(({ event }) => event));
  return { article: { title, body, sources }, memories, edges, titles, doubted };
}

/**
 * Whether no source is of the sample, or in a chat that is even partly private: Baton may be wrong about where a
 * private chat changed its subject, and what is sent can't be taken back.
 */
export async function mayBeSent({ sources }: Article): Promise<boolean> {
  const homes = new Set<string>();
  for (const container of new Set(sources.map((source) => source.container)))
    for (const { thread } of await db.placements.where({ container }).toArray()) homes.add(thread);
  const [threads, placements] = [
    await db.threads.bulkGet([...homes]),
    await db.placements.bulkGet(sources.map(({ event }) => event)),
  ];
  return placements.every(Boolean) && threads.every((thread) => thread && !thread.isPrivate && !thread.isSample);
}
