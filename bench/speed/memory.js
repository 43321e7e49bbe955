import { setTimeout as pause } from "node:timers/promises";
import { QUIET_MS } from "../../lib/workers/quiet";
import { questionsIn, timeSearches } from "./questions.js";
import { inBrowser } from "./stores.js";

const QUERIES = 40;
const SAMPLE_EVERY = 4;
/** For a worker that was told to end to do so. */
const CLOSING_MS = 10_000;

async function ask(session, targetId, method) {
  const { sessionId } = await session.send("Target.attachToTarget", { targetId });
  const answer = new Promise((resolve) => {
    session.on("Target.receivedMessageFromTarget", function hear(event) {
      const { id, result } = JSON.parse(event.message);
      // A worker also sends events of its own.
      if (event.sessionId !== sessionId || id === undefined) return;
      session.off("Target.receivedMessageFromTarget", hear);
      resolve(result);
    });
  });
  await session.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id: 1, method }) });
  return answer.finally(() => session.send("Target.detachFromTarget", { sessionId }));
}

/**
 * The extension's pages and workers, and the megabytes that they hold: JavaScript's heap with its garbage and free
 * room, array buffers, and the DOM's heap. Pages that share a heap count once.
 */
async function usage({ context, origin }, { collects = false } = {}) {
  const session = await context.browser().newBrowserCDPSession();
  const targets = (await session.send("Target.getTargets")).targetInfos.filter(({ url }) => url.startsWith(origin));
  const heaps = new Map();
  for (const { targetId } of targets) {
    if (collects) await ask(session, targetId, "HeapProfiler.collectGarbage");
    const { id } = await ask(session, targetId, "Runtime.getIsolateId");
    const { totalSize, backingStorageSize, embedderHeapUsedSize } = await ask(
      session,
      targetId,
      "Runtime.getHeapUsage",
    );
    heaps.set(id, totalSize + backingStorageSize + embedderHeapUsedSize);
  }
  await session.detach();
  return {
    names: targets.map(({ url }) => new URL(url).pathname),
    value: [...heaps.values()].reduce((sum, bytes) => sum + bytes, 0) / 1e6,
  };
}

async function useAndRest(baton, queries) {
  const { panel, idle } = baton;
  await idle();
  await panel.evaluate(() => location.assign("#search"));
  const samples = [];
  for (let at = 0; at < queries.length; at += SAMPLE_EVERY) {
    await panel.getByRole("searchbox").fill(queries[at]);
    await panel.evaluate(timeSearches, queries.slice(at, at + SAMPLE_EVERY));
    samples.push(await usage(baton));
  }
  if (!samples.at(-1).names.includes("/index-worker.js")) throw new Error("The index's worker was not counted.");
  const live = await usage(baton, { collects: true });
  await pause(QUIET_MS + CLOSING_MS);
  const rested = await usage(baton);
  await panel.evaluate(timeSearches, queries.slice(0, 1));
  return [
    { name: "Memory while searching, at most", value: Math.max(...samples.map(({ value }) => value)), unit: "MB" },
    { name: "Memory while searching, once garbage is collected", value: live.value, unit: "MB" },
    { name: `Memory after a quiet spell (${rested.names.sort().join(" ")})`, value: rested.value, unit: "MB" },
  ];
}

export const measure = (store) =>
  store.withCopy(async (profile) => {
    // A profile that another build filled may have to be indexed first.
    await inBrowser(profile, ({ idle }) => idle());
    return inBrowser(profile, (baton) => useAndRest(baton, questionsIn(store, QUERIES)));
  });
