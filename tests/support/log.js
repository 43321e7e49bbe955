import { db } from "@/lib/store/database";
import { conversationOf, findContainer } from "@/lib/store/log";
import { Sysfs } from "@/lib/vfs/sysfs";
import { parseLines } from "./json-lines.js";

export const MARCH = Date.parse("2026-03-02T09:00:00Z");
export const MINUTE = 60_000;
export const NOW = Date.parse("2026-06-01T12:00:00Z");

export const emptyStore = () => db.delete({ disableAutoOpen: false });

/** Messages in a row, each a text or some fields of a sighting. The user and the assistant take turns. */
export function inARow(messages, { from = 0, after = from === 0 ? "root" : "gap" } = {}) {
  return messages.map((message, index) => {
    const { id, ...fields } = typeof message === "string" ? { text: message } : message;
    return {
      ids: id === undefined ? [] : [id],
      idIsSure: id !== undefined,
      kind: "message",
      actor: (from + index) % 2 ? "assistant" : "user",
      parent: index ? index - 1 : after,
      ...fields,
    };
  });
}

/** One look at a chat page. `from` is the place in the chat of the first message shown. */
export function page(messages, { from, after, ...fields } = {}) {
  const sightings = inARow(messages, { from, after });
  return { origin: "page", source: "chatgpt", container: "chat", sightings, leaf: sightings.length - 1, ...fields };
}

/** A chat as an export has it: whole, with sure ids and true times. */
export function exported(messages, fields = {}) {
  const dated = messages.map((message, index) => ({
    id: `id-${index}`,
    time: { at: MARCH + index * MINUTE, timing: "source" },
    ...(typeof message === "string" ? { text: message } : message),
  }));
  return page(dated, { origin: "file", ...fields });
}

/** A message that Baton saw being sent or answered. */
export const live = (text, at, fields) => ({ text, time: { at, timing: "witnessed" }, ...fields });

export const chat = async (id = "chat", source = "chatgpt") => conversationOf(await findContainer(source, id));

export const texts = (events) => events.map((event) => event.text);

export { parseLines };

export const listingText = () => new Sysfs().read("/sys/fs/baton/events.jsonl");

export const listing = async () => parseLines(await listingText());

/** An event in the JSON Lines form, that many minutes into a morning. */
export const eventAt = (minute, fields) => ({
  id: `e${minute}`,
  at: new Date(MARCH + minute * MINUTE).toISOString().replace(".000", ""),
  source: "claude",
  kind: "message",
  actor: minute % 2 ? "assistant" : "user",
  container: "chat",
  text: `Message ${minute}`,
  ...fields,
});

export const linesOf = (events) => events.map((event) => `${JSON.stringify(event)}\n`).join("");

export const fileOf = (content, name = "events.jsonl") =>
  new File([Array.isArray(content) ? linesOf(content) : content], name);

/** Every row of every table, as text to search. */
export async function everythingStored() {
  const rows = await Promise.all(db.tables.map((table) => table.toArray()));
  return JSON.stringify(rows, (_, value) => (value instanceof Map ? [...value] : value));
}
