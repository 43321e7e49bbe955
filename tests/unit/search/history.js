import { EventIndex } from "@/lib/search/event-index";
import { searchTyped } from "@/lib/search/searcher";
import { revised } from "@/lib/store/crystals";
import { db } from "@/lib/store/database";
import { importFile } from "@/lib/threads/import/import-file";
import { AllRecords } from "@/lib/vfs/all-records";
import { emptyStore, eventAt, fileOf, MARCH } from "../../support/log";

/** Stores events by their ids. Each is a text or some fields, and is the user's, alone in its chat, unless it says. */
export async function store(events) {
  await emptyStore();
  const lines = Object.entries(events).map(([id, fields], minute) =>
    eventAt(minute, { id, container: id, actor: "user", ...(typeof fields === "string" ? { text: fields } : fields) }),
  );
  await importFile(fileOf(lines));
}

export const eventOf = (id) => db.events.filter((event) => event.id === id).first();

export async function addCrystal(id, status, title, body, from = []) {
  const events = await Promise.all(from.map(eventOf));
  const sources = events.map(({ key, container, source }) => ({
    event: key,
    container,
    source,
    memories: [],
    adds: "",
  }));
  await db.crystals.put(
    revised({ id, status, title, body, sources, at: MARCH, revision: 0, doubts: [], answered: [] }),
  );
}

export async function remember(id, fields) {
  const { key, container, source, at, text } = await eventOf(id);
  const memory = { id, event: key, container, source, at, by: "user", stance: "statement", text, keys: [] };
  await db.memories.put({ ...memory, confidence: 0.5, ...fields });
}

/** Each result's id and score, the best first. */
export async function scores(query, { index = new EventIndex(), records = new AllRecords(), ...options } = {}) {
  const { results } = await searchTyped(records, index, query, { limit: 50, ...options });
  const idOf = async ({ event, crystal }) => crystal?.id ?? (await db.events.get(event)).id;
  return new Map(await Promise.all(results.map(async (result) => [await idOf(result), result.score])));
}

export const found = async (query, options) => [...(await scores(query, options)).keys()];
