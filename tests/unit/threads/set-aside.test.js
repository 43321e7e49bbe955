import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { packetFor } from "@/lib/handoff/plan";
import { EventIndex } from "@/lib/search/event-index";
import { db, readMeta } from "@/lib/store/database";
import { intake } from "@/lib/store/intake/intake";
import { catchUpLive, isBehind, settle } from "@/lib/threads/pipeline";
import { retrySetAside } from "@/lib/threads/set-aside/record";
import { emptyStore, exported, listing, live, MARCH, MINUTE, NOW, page } from "../../support/log";
import { CHATS, HOUR, keysOf, rebuild, say, setDesk, textsIn, threadOf } from "../corrections/desk";

const fault = vi.hoisted(() => ({
  /** Has a function of a module throw while `fault.in` names it, whenever `meets` its arguments. */
  async inject(original, name, meets) {
    const module = await original();
    const wrapped = (...args) => {
      if (fault.in.includes(name) && meets(...args)) throw fault.error;
      return module[name](...args);
    };
    return { ...module, [name]: wrapped };
  },
  isPoison: ({ text }) => fault.words.test(text),
}));
vi.mock("@/lib/threads/assignment/assign", (original) => fault.inject(original, "assign", fault.isPoison));
vi.mock("@/lib/threads/review/join", (original) => fault.inject(original, "joinSameWork", () => true));
vi.mock("@/lib/threads/state/state", (original) =>
  fault.inject(original, "stateOf", (events) => events.some(fault.isPoison)),
);

const POISON = "We'll go with Hemlock for the tide charts.";
const TIDES = [...CHATS.tides, POISON, "Noted.", "We'll go with Caddy for the web server."];
const decided = async () => (await textsIn(await threadOf("tides1"), "decided")).join(" ");
const tell = (texts) => say("tides", texts, { at: MARCH });

let logged;
beforeEach(async () => {
  await emptyStore();
  Object.assign(fault, { in: [], words: /Hemlock/, error: new TypeError("A bug") });
  logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
});
afterEach(() => vi.restoreAllMocks());

test.each([[["assign"]], [["stateOf"]], [["assign", "stateOf", "joinSameWork"]]])(
  "an event that makes %s throw stays in its thread, is found, and takes nothing from the rest",
  async (stages) => {
    fault.in = stages;
    await tell(TIDES);
    await say("garden", CHATS.garden, { at: MARCH + 9 * HOUR });
    const threads = (await listing()).map(({ thread }) => thread);
    expect(threads).toEqual([...TIDES.map(() => threads[0]), ...CHATS.garden.map(() => threads.at(-1))]);
    expect(await db.threads.get(threads[0])).toMatchObject({ events: TIDES.length });
    expect(await decided()).toMatch(/Caddy.*Postgres|Postgres.*Caddy/);
    expect(await textsIn(threads.at(-1), "decided")).toEqual([CHATS.garden[2]]);
    expect(await new EventIndex(async () => undefined).search("Hemlock", 5)).toHaveLength(1);
    expect(await isBehind()).toBe(false);
    expect((await readMeta("setAside")).events).toEqual(await keysOf("tides5"));
    expect(logged).toHaveBeenCalledWith(expect.stringMatching(/^Baton could not/), expect.anything(), fault.error);
  },
);

test("a paste goes ahead after such a message, also when two tabs ask at once, and after the next", async () => {
  fault.in = ["assign", "stateOf"];
  const said = (texts) => intake([page(texts.map((text, at) => live(text, NOW + at * MINUTE)))]);
  await said(TIDES.slice(0, 6));
  for (const { text } of await Promise.all([packetFor(), packetFor()])) expect(text).toContain("Postgres");
  await said(TIDES);
  expect((await packetFor()).text).toMatch(/I decided:\n(- .*\n)*- .*Caddy/);
});

test("several such events in a thread are all found, and no others", async () => {
  Object.assign(fault, { in: ["stateOf"], words: /Hemlock|Redis|Noted/ });
  await tell(TIDES);
  expect((await readMeta("setAside")).events).toEqual(await keysOf("tides2", "tides5", "tides6"));
});

test("one that opens a chat begins its thread", async () => {
  fault.in = ["assign", "stateOf"];
  await tell([POISON, ...CHATS.tides.slice(1)]);
  expect(await db.threads.count()).toBe(1);
  expect(await decided()).toContain("Postgres");
});

test("a fault in every event leaves each thread its id and its last state", async () => {
  const threads = await setDesk();
  const before = await decided();
  Object.assign(fault, { in: ["assign", "stateOf"], words: /^/ });
  await say("tides", ["And the moon?"], { from: 5, at: MARCH + HOUR });
  expect([await threadOf("tides5"), await decided()]).toEqual([threads.tides, before]);
  await rebuild();
  for (const [name, id] of Object.entries(threads)) expect(await threadOf(`${name}4`)).toBe(id);
  expect(await isBehind()).toBe(false);
});

test("a later release tries again, and the same release does not", async () => {
  await retrySetAside("1.0");
  fault.in = ["assign", "stateOf"];
  await tell(TIDES);
  const thread = await threadOf("tides1");
  fault.in = [];
  await retrySetAside("1.0");
  await settle();
  expect(await decided()).not.toContain("Hemlock");
  await retrySetAside("1.1");
  await settle();
  expect(await decided()).toContain("Hemlock");
  expect([await threadOf("tides5"), await readMeta("setAside")]).toEqual([thread, undefined]);
});

test.each([
  ["assign", new DOMException("", "QuotaExceededError")],
  ["stateOf", new DOMException("Connection is closing.", "UnknownError")],
  ["joinSameWork", new DOMException("Failed to write blobs (IOError)", "DataError")],
])("a fault of the store in %s sets nothing aside, and the work is done later", async (stage, error) => {
  Object.assign(fault, { in: [stage], error });
  await intake([exported(TIDES)]);
  await catchUpLive();
  await expect(settle()).rejects.toMatchObject({ name: error.name });
  expect([await isBehind(), await readMeta("setAside")]).toEqual([true, undefined]);
  fault.in = [];
  await settle();
  expect(await textsIn(await threadOf("id-0"), "decided")).toContain(POISON);
});
