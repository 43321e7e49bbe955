import { db, putMeta, readMeta } from "@/lib/store/database";
import { findContainer } from "@/lib/store/log";
import { importFile } from "@/lib/threads/import/import-file";
import { DERIVED_VERSION, settle } from "@/lib/threads/pipeline";
import { Sysfs } from "@/lib/vfs/sysfs";
import { forgetContainer } from "../../support/forget";
import { emptyStore, fileOf, MARCH, MINUTE } from "../../support/log";

export const HOUR = 60 * MINUTE;

/** Three pieces of work, in a chat each. An event's id is its chat's name and its place there: `tides1`. */
export const CHATS = {
  tides: [
    "I want to speed up the tide table export for the harbour office.",
    "You could cache the predictions in Redis.",
    "We'll go with Postgres for the station readings. We'll go with Parquet for the archive files.",
    "Both suit the tide table export.",
  ],
  garden: [
    "I want to build three raised beds on the allotment.",
    "Each raised bed needs eight planks.",
    "We'll go with larch for the raised beds.",
    "Larch lasts for years on an allotment.",
  ],
  clinic: [
    "I want to prepare questions about Zolpidem for my insomnia appointment.",
    "Ask about the Zolpidem dosage.",
    "We'll go with a sleep diary for the insomnia appointment.",
    "A sleep diary helps with insomnia.",
  ],
};

/** Adds messages to a chat, the user's first, from the place `from` and the time `at`. */
export async function say(container, texts, { from = 1, at = Date.now() + HOUR, ...more } = {}) {
  const events = texts.map((text, index) => ({
    id: `${container}${from + index}`,
    parent: from + index > 1 ? `${container}${from + index - 1}` : undefined,
    at: new Date(at + index * MINUTE),
    source: "claude",
    kind: "message",
    actor: index % 2 ? "assistant" : "user",
    container,
    text,
    ...more,
  }));
  await importFile(fileOf(events));
  await settle();
}

/** A fresh store with `CHATS`. Gives the id of each one's thread. */
export async function setDesk() {
  await emptyStore();
  const threads = {};
  for (const [index, [name, texts]] of Object.entries(CHATS).entries()) {
    await say(name, texts, { at: MARCH + index * 5 * HOUR, title: `About the ${name}` });
    threads[name] = await threadOf(`${name}1`);
  }
  return threads;
}

export async function keysOf(...ids) {
  const events = await db.events.toArray();
  return ids.map((id) => events.find((event) => event.id === id).key);
}

export const placementOf = async (id) => db.placements.get((await keysOf(id))[0]);
export const threadOf = async (id) => (await placementOf(id)).thread;

export const read = (path, records) => new Sysfs(records).read(`/sys/fs/baton/${path}`);
export const metadataOf = async (thread) => JSON.parse(await read(`threads/${thread}/metadata.json`));
export const stateOf = async (thread) => JSON.parse(await read(`threads/${thread}/state.json`));
export const textsIn = async (thread, list) => (await stateOf(thread))[list].map((statement) => statement.text);

/** The statement of a thread that holds these words, as the panel shows it. */
export async function shown(thread, words) {
  const { lists } = await db.states.get(thread);
  const all = Object.entries(lists).flatMap(([list, items]) => items.map((statement) => ({ thread, list, statement })));
  return all.find(({ statement }) => statement.text.includes(words));
}

export async function rebuild() {
  await putMeta("derivedVersion", DERIVED_VERSION - 1);
  await settle();
}

export async function forget(chat) {
  await forgetContainer((await findContainer("claude", chat)).key);
  await settle();
}

/** All that corrections can change. */
export async function snapshot() {
  await settle();
  const tables = ["corrections", "placements", "threads", "threadAliases", "states", "jobs"];
  const rows = await Promise.all(tables.map(async (name) => [name, await db[name].toArray()]));
  const counted = (await readMeta("termCounts")).reduce((sum, count) => sum + count, 0);
  return { ...Object.fromEntries(rows), counted };
}
