import { db } from "@/lib/store/database";
import { keysOf } from "../corrections/desk";

/** Stores a crystal that has one line from each of these events of the desk. */
export async function shelve(ids, fields = {}) {
  const events = await db.events.bulkGet(await keysOf(...ids));
  const sources = events.map(({ key, container, source }) => ({
    event: key,
    container,
    source,
    memories: [],
    adds: "A fact",
  }));
  const crystal = {
    id: "c1",
    title: "Things worth knowing",
    body: events.map(({ text }, index) => `## Part ${index + 1}\n\n- ${text} [${index + 1}]`).join("\n\n"),
    sources,
    status: "unreviewed",
    at: events.at(-1).at,
    revision: 1,
    events: sources.map(({ event }) => event),
    doubts: [],
    answered: [],
    ...fields,
  };
  await db.crystals.put(crystal);
  return crystal;
}
