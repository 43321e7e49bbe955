import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { Keywords } from "@/lib/search/corpus/keywords";
import { EventIndex, findAmong } from "@/lib/search/event-index";
import { db, putMeta, readMeta, write } from "@/lib/store/database";
import { intake } from "@/lib/store/intake/intake";
import { isIndexBehind, WORTH_STORING } from "@/lib/store/search-index/arrears";
import { changeRows, deleteStoredIndex, indexDb, readManifest } from "@/lib/store/search-index/database";
import { SHARD_SIZE } from "@/lib/store/search-index/postings";
import { purgeIndex } from "@/lib/store/search-index/purge";
import { forget } from "@/lib/threads/forget";
import { importFile } from "@/lib/threads/import/import-file";
import { forgetContainer } from "../../support/forget";
import { emptyStore, eventAt, exported, fileOf, live, MINUTE, NOW, page } from "../../support/log";
import { addCrystal, eventOf, found } from "./history";

const WOODS = ["larch", "cedar", "walnut", "birch", "保存先", "spruce", "juniper"];
const QUERIES = ["larch", "junipre", "waln", "保存先", "zanzibar", "Which cedar did I pick for the plank?", "almanac"];

const add = (events) => importFile(fileOf(events));
/** Keys that nothing holds count towards what is worth storing, and bring the next shard near. */
const skipKeys = (count) => write(async () => putMeta("nextEventKey", ((await readMeta("nextEventKey")) ?? 1) + count));

const chat = (container, length = 4) =>
  Array.from({ length }, (_, at) =>
    eventAt(at, { container, text: `${WOODS[at % 7]} plank ${WOODS[(at * 3 + container.length) % 7]} ${container}` }),
  );

/** Three shards, with a chat that lies across two of them. */
async function storeHistory() {
  await emptyStore();
  await add([...chat("shed"), eventAt(9, { id: "secret", container: "trip", text: "Zanzibar has no larch." })]);
  await skipKeys(SHARD_SIZE - 9);
  await add(chat("greenhouse", 8));
  await skipKeys(SHARD_SIZE);
  await add([...chat("fence"), eventAt(9, { kind: "page", container: "page", title: "Larch almanac", text: "Cedar" })]);
}

async function answers(index = new EventIndex()) {
  const all = [];
  for (const text of QUERIES) all.push(await index.find({ text, limit: 20, withCrystals: true, patienceMs: 0 }));
  return all;
}

/** From MiniSearch alone: nothing is stored or packed. */
async function unstoredAnswers() {
  const events = await db.events.toCollection().primaryKeys();
  const reach = { events, partial: [] };
  return Promise.all(QUERIES.map((text) => findAmong({ text, limit: 20, withCrystals: true, patienceMs: 0, reach })));
}

const storedText = async () => JSON.stringify(await indexDb.rows.toArray());
const complaints = () => vi.spyOn(console, "error").mockImplementation(() => undefined);

/** How many texts are read into MiniSearch during some work. */
async function indexedDuring(work) {
  const put = vi.spyOn(Keywords.prototype, "put");
  await work();
  const { length } = put.mock.calls;
  put.mockRestore();
  return length;
}

beforeEach(async () => {
  await deleteStoredIndex();
  await storeHistory();
  await addCrystal("islands", "unreviewed", "Islands", "Zanzibar is a spice island. [1]", ["secret"]);
  await new EventIndex().catchUp();
});
afterEach(() => vi.restoreAllMocks());

describe("after a restart", () => {
  test("a search gives the same answers, and indexes no event or crystal again", async () => {
    const expected = await unstoredAnswers();
    expect(expected.every(({ hits }) => hits.length)).toBe(true);
    expect(await indexedDuring(async () => expect(await answers()).toEqual(expected))).toBe(0);
  });

  test("only what has come since is indexed", async () => {
    await add(chat("porch", 3));
    await addCrystal("porches", "confirmed", "Porch", "Oil it yearly.");
    expect(await indexedDuring(async () => expect(await found("porch")).toHaveLength(4))).toBe(4);
  });

  test("the worker is wanted once enough has come, and no longer when that is stored", async () => {
    await add(chat("porch"));
    expect(await isIndexBehind()).toBe(false);
    await add(chat("barn", WORTH_STORING));
    expect(await isIndexBehind()).toBe(true);
    await new EventIndex().catchUp();
    expect(await isIndexBehind()).toBe(false);
  });

  test("a build that was cut off has the latest events, and goes on from there", async () => {
    await deleteStoredIndex();
    const part = await new EventIndex().find({ text: "shed fence", limit: 20, acceptsPart: true });
    expect([part.isPart, part.hits.length]).toEqual([true, 4]);
    const [lastOfShard, expected] = [SHARD_SIZE - 1, await unstoredAnswers()];
    const unread = (await db.events.where("key").belowOrEqual(lastOfShard).count()) + (await db.crystals.count());
    expect(await indexedDuring(async () => expect(await answers()).toEqual(expected))).toBe(unread);
  });

  test("a message that followed a forgotten one has its new neighbour", async () => {
    const said = (at, id, text, parent) => eventAt(at, { id, container: "fork", actor: "user", text, parent });
    await add([
      said(0, "first", "Walnut or birch?"),
      said(1, "middle", "Let me think.", "first"),
      said(2, "aside", "Never mind.", "first"),
      said(3, "last", "The cedar plank.", "middle"),
    ]);
    const index = new EventIndex();
    await index.catchUp();
    await forget({ kind: "event", event: (await eventOf("middle")).key });
    expect(await answers(index)).toEqual(await unstoredAnswers());
  });

  test("a chat's opening has nothing before it, also if the clock was set back after it", async () => {
    const said = ["Hello there.", "Good morning.", "Shall I order the compost for the beds?", "A third of the soil."];
    const minutes = [9, 10, 5, 1];
    await intake([page(said.map((text, at) => ({ ...live(text, NOW + minutes[at] * MINUTE), id: `bed-${at}` })))]);
    expect(await found("How much compost should I order for them?")).toContain("bed-3");
  });

  test("a time that an export has put right counts, and so does a page's new title", async () => {
    const note = (title) => ({ ...page([{ id: "p", kind: "page", text: "Opening hours" }]), container: "p", title });
    await intake([page([{ id: "id-0", text: "Quince jam" }]), note("Bakery")]);
    await skipKeys(WORTH_STORING);
    await add(chat("porch"));
    await new EventIndex().catchUp();
    await intake([exported(["Quince jam"]), note("Patisserie")]);
    expect(await found("quince after:2026-03 before:2026-04")).toEqual(["id-0"]);
    expect([await found("patisserie"), await found("bakery")]).toEqual([["p"], []]);
  });
});

describe("a stored index heals", () => {
  const spoil = (key, change) => async () => {
    const row = await indexDb.rows.get(key);
    change(row.content);
    await indexDb.rows.put(row, key);
  };
  const withManifest = (fields) => async () => changeRows([["manifest", { ...(await readManifest()), ...fields }]]);

  test.each([
    ["a flipped bit", spoil(1, ({ postings }) => postings.places.set([postings.places[0] ^ 1]))],
    ["a changed term", spoil(0, ({ postings }) => Object.assign(postings, { terms: postings.terms.toUpperCase() }))],
    ["a shard in another's place", async () => indexDb.rows.put(await indexDb.rows.get(2), 0)],
    ["a missing shard", () => indexDb.rows.delete(1)],
    ["damaged crystals", spoil("crystals", (content) => Object.assign(content, { cards: "[" }))],
    ["a damaged manifest", spoil("manifest", ({ through }) => through.reverse())],
    ["rows of rubbish", () => indexDb.rows.bulkPut(["x", 7], [0, 1])],
    ["its deletion", deleteStoredIndex],
    ["another version", withManifest({ version: 0, through: [] })],
    ["a log that is older than it", withManifest({ followed: 99, purged: 99 })],
    ["another log", () => emptyStore().then(() => skipKeys(2 * SHARD_SIZE + 20).then(() => add(chat("larches"))))],
  ])("from %s", async (_, damage) => {
    complaints();
    await damage();
    const [expected, index] = [await unstoredAnswers(), new EventIndex()];
    expect(await indexedDuring(async () => expect(await answers(index)).toEqual(expected))).toBeGreaterThan(0);
    await index.catchUp();
    expect(await indexedDuring(async () => expect(await answers()).toEqual(expected))).toBe(0);
  });

  test("from a full disk, on which search goes on", async () => {
    const logged = complaints();
    await add(chat("barn", WORTH_STORING));
    const full = vi.spyOn(indexDb.rows, "put").mockRejectedValue(new DOMException("Full", "QuotaExceededError"));
    const [expected, index] = [await unstoredAnswers(), new EventIndex()];
    await index.catchUp();
    expect([await answers(index), await answers()]).toEqual([expected, expected]);
    expect(logged).toHaveBeenCalled();
    full.mockRestore();
    await index.catchUp();
    expect(await indexedDuring(answers)).toBe(0);
  });
});

describe("forgotten words leave the stored index", () => {
  const forgetTrip = async () => forget({ kind: "container", container: (await eventOf("secret")).container });
  beforeEach(async () => expect((await storedText()).match(/zanzibar/g)).toHaveLength(2));

  test("with no worker running, and the rest stays stored", async () => {
    await forgetTrip();
    expect(await storedText()).not.toMatch(/zanzibar|spice/);
    const expected = await unstoredAnswers();
    expect(await indexedDuring(async () => expect(await answers()).toEqual(expected))).toBe(0);
  });

  test("at the next call, if Forget was cut off before it came to the index", async () => {
    await forgetContainer((await eventOf("secret")).container);
    await purgeIndex();
    expect(await storedText()).not.toMatch(/zanzibar|spice/);
  });

  test("on a full disk", async () => {
    complaints();
    vi.spyOn(indexDb.rows, "put").mockRejectedValue(new DOMException("Full", "QuotaExceededError"));
    await forgetTrip();
    expect(await storedText()).not.toMatch(/zanzibar|spice/);
  });

  test("though a worker had read them, and was about to store them", async () => {
    await deleteStoredIndex();
    const request = navigator.locks.request.bind(navigator.locks);
    let turns = 0;
    // The worker takes the lock to load, and then once for each shard. The last of the three has the words.
    vi.spyOn(navigator.locks, "request").mockImplementation(async (name, work) => {
      if (name === "baton-index-store" && ++turns === 4) await forgetTrip();
      return request(name, work);
    });
    await new EventIndex().catchUp();
    expect(await storedText()).toMatch(/shed/);
    expect(await storedText()).not.toMatch(/zanzibar|spice/);
  });
});

test("whatever is added, forgotten, stored and restarted, the answers are those of a new index", async () => {
  const steps = fc.array(fc.constantFrom("add", "gap", "forget", "crystal", "catchUp", "restart", "search"), {
    minLength: 6,
    maxLength: 14,
  });
  const run = async (names, choice) => {
    await storeHistory();
    let index = new EventIndex();
    for (const [at, name] of names.entries()) {
      const events = await db.events.toArray();
      const event = events[(choice + at) % events.length];
      if (name === "gap") await skipKeys(SHARD_SIZE / 2);
      if (name === "add" || name === "gap") await add(chat(`chat${at}`));
      if (name === "forget" && events.length > 8) await forget({ kind: "container", container: event.container });
      if (name === "crystal") await addCrystal(`c${at % 2}`, "confirmed", "Wood", WOODS[at % 7], [event.id]);
      if (name === "catchUp") await index.catchUp();
      if (name === "restart") index = new EventIndex();
      if (name === "search") await found("larch", { index });
    }
    const expected = await unstoredAnswers();
    expect([await answers(index), await answers()]).toEqual([expected, expected]);
  };
  await fc.assert(fc.asyncProperty(steps, fc.nat(), run), { numRuns: 12 });
});
