import { db } from "@/lib/store/database";
import { importFile } from "@/lib/threads/import/import-file";
import { settle } from "@/lib/threads/pipeline";

const START = Date.UTC(2026, 4, 4, 9);

/**
 * Runs events through a fresh store. Each is `[container, actor, text, more]`, a minute after the one before unless
 * `more.hours` passes first. Gives the thread of each, and the state of the first one's thread as texts.
 */
export async function tell(...events) {
  await db.delete({ disableAutoOpen: false });
  let at = START;
  const lines = events.map(([container, actor, text, { hours = 0, ...more } = {}], index) => {
    at += 60_000 + hours * 3_600_000;
    return JSON.stringify({
      id: `e${index}`,
      at: new Date(at),
      source: "claude",
      kind: "message",
      container,
      actor,
      text,
      ...more,
    });
  });
  await importFile(new File([lines.join("\n")], "story.jsonl"));
  await settle();
  const placed = new Map((await db.placements.toArray()).map((row) => [row.event, row.thread]));
  const byId = new Map((await db.events.toArray()).map((event) => [event.id, placed.get(event.key)]));
  const threads = events.map((_, index) => byId.get(`e${index}`));
  const { lists } = await db.states.get(threads[0]);
  const state = Object.fromEntries(
    Object.entries(lists).map(([name, items]) => [name, items.map((item) => item.text)]),
  );
  return { groups: threads.map((thread) => [...new Set(threads)].indexOf(thread)), threads, lists, state };
}
