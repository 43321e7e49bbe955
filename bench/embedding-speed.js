// Times the embedding model in the last build: npx tsx bench/embedding-speed.js EVENTS.jsonl...
import { readFileSync } from "node:fs";
import { buildStandIns } from "../tests/standins/index.js";
import { launch } from "../tests/support/launch.js";
import { HUB_ARGS } from "../tests/support/model-hub.js";
import withEmbeddings from "../tests/support/with-embeddings.mjs";

const files = process.argv.slice(2);
if (!files.length) throw new Error("Name a file of events, such as assets/sample/en.jsonl.");

await buildStandIns();
const baton = await launch({ args: HUB_ARGS });
try {
  const session = await baton.context.browser().newBrowserCDPSession();
  /** In seconds. Processor time is that of all the browser's processes, and depends less on what else is running. */
  async function clocks() {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return [performance.now() / 1000, processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0)];
  }
  await baton.start();
  let events = 0;
  for (const file of files) events += (await baton.import("events.jsonl", readFileSync(file, "utf8"))).added;
  await withEmbeddings(baton);
  const start = await clocks();
  await baton.idle();
  const [elapsed, processor] = (await clocks()).map((now, index) => (now - start[index]).toFixed(1));
  console.log(`${events} events in ${elapsed} s, with ${processor} s of processor time`);
} finally {
  await baton.context.close();
}
