// Scores thread assignment on labelled cases: npm run bench:threads -- FOLDER...
import "fake-indexeddb/auto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { groupBy } from "../lib/events/group-by";
import { db } from "../lib/store/database";
import { importFile } from "../lib/threads/import-file";
import { settle } from "../lib/threads/pipeline";
import { installWebLocks } from "./web-locks";

/** Each labelled event's thread, beside its label. */
async function run(folder: string): Promise<{ thread: string | undefined; label: string }[]> {
  const gold: { threads?: Record<string, string> } = JSON.parse(readFileSync(path.join(folder, "gold.json"), "utf8"));
  if (!gold.threads) return [];
  await db.delete({ disableAutoOpen: false });
  await importFile(new File([readFileSync(path.join(folder, "events.jsonl"))], "events.jsonl"));
  await settle();
  const threads = new Map((await db.placements.toArray()).map((placement) => [placement.event, placement.thread]));
  const found = new Map((await db.events.toArray()).map((event) => [event.id, threads.get(event.key)]));
  return Object.entries(gold.threads).map(([id, label]) => ({ thread: found.get(id), label }));
}

installWebLocks();
for (const folder of process.argv.slice(2)) {
  let [precision, recall, count] = [0, 0, 0];
  for (const name of readdirSync(folder)) {
    const events = await run(path.join(folder, name));
    const [byThread, byLabel] = [groupBy(events, (event) => event.thread), groupBy(events, (event) => event.label)];
    // B-cubed: for each event, how much of its thread has its label, and how much of its label is in its thread.
    for (const { thread, label } of events) {
      const together = byThread.get(thread) ?? [];
      const both = together.filter((event) => event.label === label).length;
      precision += both / together.length;
      recall += both / (byLabel.get(label)?.length ?? 1);
      count++;
    }
  }
  const figures = { f1: (2 * precision * recall) / (precision + recall), precision, recall };
  console.log(
    folder,
    ...Object.entries(figures).map(([name, sum]) => `${name}=${(sum / count).toFixed(3)}`),
    `events=${count}`,
  );
}
