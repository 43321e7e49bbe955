import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { exportOne } from "@/entrypoints/sidepanel/crystals/export";
import { countCrystals, listCrystals } from "@/entrypoints/sidepanel/crystals/listing";
import { APART, readApart, readTimeline } from "@/entrypoints/sidepanel/feed/entries";
import { bearingOn } from "@/lib/crystals/bearing";
import { containerName } from "@/lib/events/event";
import { revised } from "@/lib/store/crystals";
import { db } from "@/lib/store/database";
import { isSampleStored, SAMPLE_PREFIX } from "@/lib/store/log";
import { packProfile } from "@/lib/store/profiles";
import { currentThread } from "@/lib/threads/lookup";
import { emptyProfile } from "@/lib/threads/profiles/text-profile";
import { AllRecords } from "@/lib/vfs/all-records";
import { emptyStore, NOW, parseLines } from "../../support/log";
import { readsOf } from "../../support/rows-read";

const DAY = 86_400_000;
const [SMALL, LARGE] = [60, 240];

const crystalOf = (day, fields) =>
  revised({
    ...{ id: `k${day}`, title: "Tides", body: "", at: NOW - day * DAY, status: "confirmed", revision: 0, doubts: [] },
    ...{ sources: [{ event: day, source: "claude", container: `c${day}` }], ...fields },
  });

/** An event, a chat, a thread and a crystal for each day back from now. */
async function storeDays(count) {
  await emptyStore();
  const add = (table, rowOf) => table.bulkAdd(Array.from({ length: count }, (_, day) => rowOf(day, NOW - day * DAY)));
  await add(db.events, (key, at) => ({ key, at, container: `c${key}`, source: "claude", timing: "source" }));
  await add(db.containers, (day) => ({ key: `c${day}`, names: [containerName("claude", `c${day}`)] }));
  await add(db.placements, (event) => ({ event, thread: `t${event}`, container: `c${event}` }));
  await add(db.crystals, (day) => crystalOf(day));
  await add(db.threads, (day, lastAt) => {
    const profile = packProfile(emptyProfile());
    return { id: `t${day}`, title: "Work", lastAt, actedAt: lastAt, sources: [], isOneOff: day % 3 === 1, profile };
  });
}

const READS = {
  "the feed": () => Promise.all([readTimeline({}, 30), ...APART.map((standing) => readApart(standing, {}, 1))]),
  "the popup's thread": () => currentThread(),
  "a thread's crystals": () => listCrystals({ thread: "t50" }, 4),
  "the list of stale crystals": () => listCrystals({ review: "stale" }, 31),
  "the export of a crystal": () => exportOne(crystalOf(5)),
  "the sample's button": isSampleStored,
  "a question about last week": () => new AllRecords().threads(NOW - 7 * DAY),
  "the choice of a packet's crystals": async () =>
    bearingOn(
      await db.threads.get("t0"),
      Array.from({ length: size }, (_, day) => crystalOf(day)),
    ),
};

let size;

test("what is shown first reads no more of a large store than of a small one", async () => {
  const rows = [];
  for (size of [SMALL, LARGE]) {
    await storeDays(size);
    const counts = {};
    for (const [name, read] of Object.entries(READS)) counts[name] = (await readsOf(read)).rows;
    rows.push(counts);
  }
  expect(rows[1]).toEqual(rows[0]);
});

test("crystals that need an answer are counted and listed, however old, and dismissed ones are not", async () => {
  await storeDays(SMALL);
  const [doubts, proposal] = [[{ kind: "updated" }], { title: "", body: "", sources: [] }];
  await db.crystals.bulkPut([
    crystalOf(3, { doubts, status: "dismissed" }),
    crystalOf(40, { doubts, proposal }),
    crystalOf(59, { proposal }),
  ]);
  expect(await countCrystals()).toMatchObject({ all: SMALL, stale: 2 });
  expect((await listCrystals({ review: "stale" }, 3)).map(({ crystal }) => crystal.id)).toEqual(["k40", "k59"]);
});

test("the sample is found by its ids, and a chat that merely has such an id is not it", async () => {
  const lines = ["en", "ja"].flatMap((name) => parseLines(readFileSync(`assets/sample/${name}.jsonl`, "utf8")));
  expect(lines.filter(({ container }) => !container.startsWith(SAMPLE_PREFIX))).toEqual([]);
  await emptyStore();
  await db.containers.add({ key: "own", names: [containerName("claude", "sample-of-mine")] });
  expect(await isSampleStored()).toBe(false);
  await db.containers.add({ key: "sample", isSample: true, names: [containerName("web", lines[0].container)] });
  expect(await isSampleStored()).toBe(true);
});
