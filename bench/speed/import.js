import { setTimeout as pause } from "node:timers/promises";
import { percentile } from "./figures.js";
import { lendDexie } from "./stores.js";

const POLL_MS = 500;
const TIMED_OUT = 124;

/** Runs in the panel. The rows are parsed before the clock starts. */
async function addBare({ files }) {
  const lines = (await files[0].text()).trim().split("\n");
  const rows = lines.map((line, key) => ({ ...JSON.parse(line), key }));
  const bare = new globalThis.Dexie("bare");
  bare.version(1).stores({ events: "key, container" });
  await bare.open();
  const start = performance.now();
  for (let at = 0; at < rows.length; at += 5000) await bare.events.bulkAdd(rows.slice(at, at + 5000));
  const ms = performance.now() - start;
  await bare.delete();
  return ms;
}

/** Runs in the panel. */
async function readProgress() {
  globalThis.store ??= await new globalThis.Dexie("baton").open();
  const { store } = globalThis;
  return store.transaction("r", ["jobs", "threads", "meta"], async () => {
    const threads = store.table("threads");
    const queues = [store.table("jobs"), threads.orderBy("staleIn"), threads.orderBy("unreviewedAt")];
    const isThreaded = !(await Promise.all(queues.map((queue) => queue.limit(1).primaryKeys()))).flat().length;
    const stretch = await store.table("meta").get("stretch");
    return { isThreaded, hasNewestWeek: isThreaded || stretch?.until !== undefined };
  });
}

/** The command waits for the whole index, which may take longer than a script is given. */
async function searchOnce(sh) {
  const { exitCode, stderr } = await sh("search --limit 1 decided");
  if (exitCode === TIMED_OUT) await searchOnce(sh);
  else if (exitCode) throw new Error(stderr);
}

/** Imports a file of events, and gives the time from its start to each stage. */
async function timeImport({ panel, idle, sh }, input) {
  await lendDexie(panel);
  const baseline = await input.evaluate(addBare);
  const rows = [];
  const start = performance.now();
  const reached = (name) => {
    rows.push({ name: `Import, ${name}`, value: performance.now() - start, baseline });
    // The whole takes many minutes.
    console.error(`  (${name})`);
  };
  const waits = [];
  const until = async (stage) => {
    for (;;) {
      const asked = performance.now();
      const progress = await panel.evaluate(readProgress);
      waits.push(performance.now() - asked);
      if (progress[stage]) return;
      await pause(POLL_MS);
    }
  };

  await input.evaluate(({ files }) => globalThis.baton.import(files[0]));
  reached("stored");
  const searchable = searchOnce(sh).then(() => reached("searchable"));
  await until("hasNewestWeek");
  reached("newest week threaded");
  await until("isThreaded");
  reached("all threaded");
  await searchable;
  await idle();
  reached("memories and crystals too");
  const wait = (share) => ({
    name: `A read while threads are sorted, p${100 * share}`,
    value: percentile(waits, share),
  });
  return [...rows, wait(0.5), wait(0.95)];
}

export const measure = (store) => store.fill(timeImport);
