// Draws statements at random, each with its evidence, to be judged: npm run bench:sample -- [--seed N] [--count N] FOLDER
import { parseArgs } from "node:util";
import { db } from "../lib/store/database";
import { clip, oneLine } from "../lib/text/fold";
import { hash } from "../lib/text/hash";
import { openBenchEncoder } from "./embedder";
import { casesIn } from "./labelled-case";

const { values, positionals } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    count: { type: "string", default: "100" },
    context: { type: "string", default: "400" },
    embeddings: { type: "boolean" },
  },
  allowPositionals: true,
});
const [folder] = positionals;
if (!folder) throw new Error("Name a folder of cases.");

const all: { order: string; list: string; lines: string[] }[] = [];
for await (const { name } of casesIn(folder, values.embeddings ? await openBenchEncoder() : undefined)) {
  const events = new Map((await db.events.toArray()).map((event) => [event.id, event]));
  for (const { thread, lists } of await db.states.toArray()) {
    const title = (await db.threads.get(thread))?.title;
    for (const [list, statements] of Object.entries(lists))
      for (const { text, evidence } of statements) {
        const cited = evidence.slice(0, Number(values.context) ? 2 : 0).map(({ id }) => {
          const event = events.get(id);
          return `  ${id} ${event?.actor} ${event?.kind}: ${clip(oneLine(event?.text ?? ""), Number(values.context))}`;
        });
        all.push({
          order: hash([values.seed, name, list, text], 12),
          list,
          lines: [`${list}: ${text}`, ...(cited.length ? [`  ${name}, in "${title}"`] : []), ...cited],
        });
      }
  }
}
const drawn = all.sort((a, b) => a.order.localeCompare(b.order)).slice(0, Number(values.count));
console.log(`${drawn.length} of ${all.length} statements`);
for (const [at, { lines }] of drawn.sort((a, b) => a.list.localeCompare(b.list)).entries())
  console.log(`${at + 1}. ${lines.join("\n")}`);
