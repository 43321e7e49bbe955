// Imports a generated ChatGPT export into the last build. docs/speed.md has the method.
// npm run bench:import -- [--mb 100] [--messages N] [--sort] [--keep]
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { parseArgs, promisify } from "node:util";
import { buildStandIns } from "../tests/standins/index.js";
import { launch } from "../tests/support/launch.js";
import { writeExport } from "./import/export.js";

const MESSAGES_A_MB = 120;
const SAMPLE_MS = 250;

const { values: options } = parseArgs({
  options: {
    mb: { type: "string", default: "100" },
    messages: { type: "string" },
    sort: { type: "boolean" },
    keep: { type: "boolean" },
  },
});
const [bytes, messages] = [options.mb * 1e6, Number(options.messages ?? options.mb * MESSAGES_A_MB)];
if (!(bytes > 0 && messages > 0)) throw new Error("--mb and --messages take a number above 0.");

const mb = (count) => `${Math.round(count / 1e6).toLocaleString("en")} MB`;
const counted = (count) => count.toLocaleString("en");

/** The resident memory of the browser's processes, in all and of the largest, and the processor time that they have used. */
async function sample(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", processInfo.map(({ id }) => id).join()]);
  const sizes = stdout
    .trim()
    .split(/\s+/)
    .map((kib) => kib * 1024);
  const sum = (list) => list.reduce((a, b) => a + b, 0);
  return { all: sum(sizes), largest: Math.max(...sizes), seconds: sum(processInfo.map(({ cpuTime }) => cpuTime)) };
}

async function measure(label, session, work) {
  const samples = [await sample(session)];
  const start = performance.now();
  let elapsed;
  const working = work().finally(() => {
    elapsed = (performance.now() - start) / 1000;
  });
  const ended = Promise.allSettled([working]);
  while (elapsed === undefined) {
    await Promise.race([pause(SAMPLE_MS), ended]);
    samples.push(await sample(session));
  }
  const result = await working;
  const [first, last] = [samples[0], samples.at(-1)];
  const peak = (name) => `${mb(samples.reduce((most, one) => Math.max(most, one[name]), 0))}, from ${mb(first[name])}`;
  console.log(
    `${label}: ${elapsed.toFixed(1)} s, with ${(last.seconds - first.seconds).toFixed(1)} s of processor time`,
  );
  console.log(
    `  peak resident memory of all the browser's processes: ${peak("all")}; of the largest: ${peak("largest")}`,
  );
  return result;
}

async function importInBrowser(file, expected) {
  await buildStandIns();
  const baton = await launch();
  try {
    const { panel, context } = baton;
    const session = await context.browser().newBrowserCDPSession();
    await baton.start();
    // Through an input, the page gets a file on disk, as it does from a drop.
    const input = await panel.evaluateHandle(() =>
      document.body.appendChild(Object.assign(document.createElement("input"), { type: "file" })),
    );
    await input.setInputFiles(file);
    const report = await measure("Import", session, () =>
      input.evaluate(({ files }) => globalThis.baton.import(files[0])),
    );
    if (report.added !== expected) throw new Error(`${expected} were expected: ${JSON.stringify(report)}`);
    if (options.sort) await measure("Threads, crystals and index", session, baton.idle);
  } finally {
    await baton.context.close();
  }
}

const folder = mkdtempSync(path.join(tmpdir(), "baton-import-"));
try {
  const file = path.join(folder, "export.zip");
  const held = await writeExport(file, { bytes, messages });
  const { size } = statSync(file);
  console.log(`A zip of ${mb(size)}${options.keep ? `, kept as ${file}` : ""}`);
  console.log(
    `  ${counted(held.messages)} messages of ${counted(held.characters)} characters, in ${counted(held.chats)} chats`,
  );
  console.log(`  in ${held.files} files of JSON: ${mb(held.jsonBytes)}, packed to ${mb(held.packedBytes)}`);
  console.log(`  ${counted(held.pictures)} pictures, which are not opened: ${mb(size - held.packedBytes)}`);
  await importInBrowser(file, held.messages);
} finally {
  if (!options.keep) rmSync(folder, { recursive: true });
}
