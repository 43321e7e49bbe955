// Times the last build on made-up histories, each figure beside its baseline. docs/speed.md has the method.
// npm run bench -- [--events 10000,100000] [--only import,search] [--keep FOLDER]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { buildStandIns } from "../tests/standins/index.js";
import { format } from "./speed/figures.js";
import { Stores } from "./speed/stores.js";

/** Each is a file in `speed/`, whose `measure(store, stores)` gives its figures. The import comes first, and fills the store. */
const PARTS = ["import", "capture", "paste", "search", "grep", "views", "streaming", "memory", "data"];

const { values } = parseArgs({
  options: {
    events: { type: "string", default: "10000,100000" },
    only: { type: "string", default: PARTS.join() },
    keep: { type: "string" },
  },
});
const sizes = values.events.split(",").map(Number);
if (!sizes.every((size) => Number.isInteger(size) && size > 0))
  throw new Error("--events takes whole numbers above 0, with commas between them.");
const wanted = values.only.split(",");
if (!wanted.every((part) => PARTS.includes(part))) throw new Error(`--only takes some of ${PARTS.join(", ")}.`);

await buildStandIns();
const folder = values.keep ?? mkdtempSync(path.join(tmpdir(), "baton-speed-"));
const stores = new Stores(folder);
try {
  for (const events of sizes) {
    console.log(`${events.toLocaleString("en")} events`);
    for (const part of PARTS.filter((one) => wanted.includes(one))) {
      const { measure } = await import(`./speed/${part}.js`);
      for (const figure of await measure(stores.of(events), stores)) console.log(`  ${format(figure)}`);
    }
  }
} finally {
  if (!values.keep) rmSync(folder, { recursive: true });
}
