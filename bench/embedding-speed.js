// Times the embedding model in the last build: npx tsx bench/embedding-speed.js EVENTS.jsonl
import { readFileSync } from "node:fs";
import { launch } from "../tests/support/launch.js";
import { HUB_ARGS } from "../tests/support/model-hub.js";
import withEmbeddings from "../tests/support/with-embeddings.mjs";

const [file] = process.argv.slice(2);
if (!file) throw new Error("Name a file of events, such as assets/sample/en.jsonl.");

const baton = await launch({ args: HUB_ARGS });
try {
  await baton.start();
  const { added } = await baton.import("events.jsonl", readFileSync(file, "utf8"));
  await withEmbeddings(baton);
  const start = performance.now();
  await baton.idle();
  const seconds = (performance.now() - start) / 1000;
  console.log(`${added} events in ${seconds.toFixed(1)} s: ${(added / seconds).toFixed(1)} a second`);
} finally {
  await baton.context.close();
}
