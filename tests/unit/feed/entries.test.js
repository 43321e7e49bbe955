import { beforeEach, expect, onTestFinished, test } from "vitest";
import { exportMany, exportOne } from "@/entrypoints/sidepanel/crystals/export";
import { countCrystals, listCrystals } from "@/entrypoints/sidepanel/crystals/listing";
import { byDay, readApart, readTimeline } from "@/entrypoints/sidepanel/feed/entries";
import { spanOf, startOfDay } from "@/entrypoints/sidepanel/feed/filters";
import { containerName } from "@/lib/events/event";
import { revised } from "@/lib/store/crystals";
import { db } from "@/lib/store/database";
import { readSources } from "@/lib/store/log";
import { emptyStore } from "../../support/log.js";

const day = (date, hour = 12) => new Date(2026, 2, date, hour).getTime();
const EVENTS = { dated: 1, other: 2, undated: 3 };

const thread = (id, lastAt, fields) => ({ id, title: id, lastAt, isDated: true, sources: ["claude"], ...fields });
const from = (event, source = "claude") => [{ event, source, container: `c${event}`, memories: [], adds: "" }];
const crystal = (id, at, fields) =>
  revised({
    ...{ id, title: id, body: `All on ${id}.`, at, status: "unreviewed", revision: 0, doubts: [], answered: [] },
    ...{ sources: from(EVENTS.dated), ...fields },
  });

const ids = ({ rows }) => rows.map((row) => (row.thread ?? row.crystal).id);
const timeline = async (query, most = 30) => ids(await readTimeline(query, most));

beforeEach(async () => {
  await emptyStore();
  await db.events.bulkPut(
    Object.values(EVENTS).map((key) => ({ key, timing: key === EVENTS.undated ? "unknown" : "source" })),
  );
  await db.placements.put({ event: EVENTS.other, thread: "beds" });
  await db.threads.bulkPut([
    thread("tides", day(28)),
    thread("beds", day(25), { sources: ["gemini"] }),
    thread("taxes", day(2)),
    thread("capital", day(27), { isOneOff: true }),
  ]);
  await db.crystals.bulkPut([
    crystal("duckdb", day(26), { status: "confirmed", doubts: [{ kind: "challenged" }] }),
    crystal("larch", day(24), { sources: from(EVENTS.other, "gemini") }),
    crystal("redis", day(1), { status: "dismissed", doubts: [{ kind: "replaced" }] }),
  ]);
});

test("threads and crystals share one timeline, and dormant threads and one-offs stand apart", async () => {
  expect(await timeline({})).toEqual(["tides", "duckdb", "beds", "larch", "redis"]);
  expect(ids(await readApart("dormant", {}, 30))).toEqual(["taxes"]);
  expect(ids(await readApart("oneOff", {}, 30))).toEqual(["capital"]);
  expect(await readTimeline({}, 4)).toMatchObject({ hasMore: true, rows: { length: 4 } });
  expect(await readTimeline({}, 5)).toMatchObject({ hasMore: false });
});

test.each([
  ["a source", { source: "gemini" }, ["beds", "larch"]],
  ["a thread", { thread: "beds" }, ["beds", "larch"]],
  ["a thread that is gone", { thread: "gone" }, []],
  ["a review status", { review: "unreviewed" }, ["larch"]],
  ["staleness, which a dismissed crystal is spared", { review: "stale" }, ["duckdb"]],
  [
    "a status, with the card that was just reviewed",
    { review: "unreviewed", held: new Set(["duckdb"]) },
    ["duckdb", "larch"],
  ],
  ["a source and a status at once", { source: "gemini", review: "confirmed" }, []],
])("the feed is filtered by %s", async (_, query, expected) => {
  expect(await timeline(query)).toEqual(expected);
});

test("a filter on a thread follows it into a merge", async () => {
  await db.threadAliases.put({ id: "planters", thread: "beds" });
  expect(await timeline({ thread: "planters" })).toEqual(["beds", "larch"]);
});

test("dates include both their days, in either order, and bring dormant work into the timeline", async () => {
  const between = (from, to) => ({ span: spanOf({ period: "dates", from, to }, day(28)) });
  expect(await timeline(between("2026-03-02", "2026-03-25"))).toEqual(["beds", "larch", "taxes"]);
  expect(await timeline(between("2026-03-25", "2026-03-02"))).toEqual(["beds", "larch", "taxes"]);
  expect(await timeline(between("", "2026-03-02"))).toEqual(["taxes", "redis"]);
  expect(ids(await readApart("dormant", between("", "2026-03-02"), 30))).toEqual([]);
  expect(spanOf({ period: "week" }, day(28))).toEqual({ from: day(22, 0), before: day(29, 0) });
});

test("what has no known time is under no day, and in no period", async () => {
  await db.threads.put(thread("old chat", day(28, 9), { isDated: false }));
  await db.crystals.put(crystal("old tips", day(28, 8), { sources: from(EVENTS.undated) }));
  const days = byDay((await readTimeline({}, 30)).rows);
  expect(ids({ rows: days.get(undefined) })).toEqual(["old chat", "old tips"]);
  expect(ids({ rows: days.get(startOfDay(day(28))) })).toEqual(["tides"]);
  expect(await timeline({ span: spanOf({ period: "today" }, day(28)) })).toEqual(["tides"]);
});

test("of a thousand crystals and threads, about a page is read", async () => {
  const many = (make) => Array.from({ length: 1000 }, (_, index) => make(`n${index}`, day(27) + index));
  await db.crystals.bulkPut(many(crystal));
  await db.threads.bulkPut(many(thread));
  let reads = 0;
  const count = (row) => {
    reads++;
    return row;
  };
  for (const table of [db.crystals, db.threads]) {
    table.hook("reading", count);
    onTestFinished(() => table.hook("reading").unsubscribe(count));
  }
  expect(await timeline({})).toHaveLength(30);
  expect(await timeline({ review: "dismissed" })).toEqual(["redis"]);
  expect(reads).toBeGreaterThan(30);
  expect(reads).toBeLessThan(70);
});

test("the library counts each status", async () => {
  expect(await countCrystals()).toEqual({ all: 3, unreviewed: 1, confirmed: 1, dismissed: 1, stale: 1 });
});

test("each source is offered once, whatever its name", async () => {
  const sources = ["git", "github", 'a","b', "メモ"];
  await db.containers.bulkPut(
    sources.flatMap((source) =>
      ["1", "\uffff"].map((id) => ({ key: source + id, names: [containerName(source, id)] })),
    ),
  );
  expect((await readSources()).sort()).toEqual(sources.sort());
});

test.each([
  ["Rotating refresh tokens", "rotating-refresh-tokens.md"],
  ["../../.bashrc: <a>?\u202e", "bashrc-a.md"],
  ["保存先の決め方", "保存先の決め方.md"],
  ["???", "untitled.md"],
])("a crystal titled %j is exported as %s", async (title, name) => {
  const one = crystal("one", day(3), { title, sources: [] });
  await db.crystals.put(one);
  expect(await exportOne(one)).toEqual({ name, text: expect.stringContaining("All on one.") });
});

test("several crystals are exported as one file, the latest first", async () => {
  await db.crystals.toCollection().modify({ sources: [] });
  const { name, text } = await exportMany((await listCrystals({}, Infinity)).map((row) => row.crystal));
  expect(name).toBe("baton-crystals.md");
  expect(text.match(/^# .*/gm)).toEqual(["# duckdb", "# larch", "# redis"]);
});

test("an export of several crystals reports its progress, and can be cancelled", async () => {
  await db.crystals.toCollection().modify({ sources: [] });
  const many = Array(60).fill(await db.crystals.toCollection().first());
  const [stop, reported] = [new AbortController(), []];
  const onProgress = (done) => reported.push(done) === 2 && stop.abort();
  await expect(exportMany(many, undefined, { signal: stop.signal, onProgress })).rejects.toThrow();
  expect(reported).toEqual([25, 50]);
});
