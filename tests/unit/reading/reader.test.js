import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { ModelError } from "@/lib/models/language/failure";
import { db } from "@/lib/store/database";
import { keepFile } from "@/lib/store/intake/keep";
import { pauseSorting } from "@/lib/store/sorting-pause";
import { correctStatement } from "@/lib/threads/corrections/correct-statement";
import { mergeThreads, setPrivate, splitThread } from "@/lib/threads/corrections/correct-thread";
import { importFile } from "@/lib/threads/import/import-file";
import { catchUp, catchUpLive, settle } from "@/lib/threads/pipeline";
import { discardReadings, readAll } from "@/lib/threads/reading/reader";
import { turnOff, turnOn } from "@/lib/threads/reading/setup";
import { readStatus } from "@/lib/threads/reading/status";
import { forgetContainer } from "../../support/forget";
import { askedIn, scripted } from "../../support/model-replies.js";
import { forget, keysOf, rebuild, shown } from "../corrections/desk.js";
import { tell } from "../threads/story.js";

// Three fixed rules stand in for the built-in ones, so that what is left for a model to find does not change with them.
vi.mock("@/lib/threads/state/state", async (original) => {
  const { STATE_LISTS } = await import("@/lib/store/statements");
  const openings = { goal: "I want to", decided: "We'll go with", rejected: "We won't use" };
  const found = (list, events, cite) =>
    events
      .filter(({ actor, text }) => actor === "user" && list in openings && text.startsWith(openings[list]))
      .map((event) => ({ text: event.text, by: "user", evidence: [cite(event)] }));
  return {
    ...(await original()),
    stateOf: (events, { cite }) => Object.fromEntries(STATE_LISTS.map((list) => [list, found(list, events, cite)])),
  };
});

const CONNECTION = { api: "openai", address: "https://models.example/v1", model: "small" };
const MINUTE = 60_000;

const TIDES = [
  ["tides", "user", "I want to speed up the tide table export for the harbour office."],
  ["tides", "assistant", "Profile the tide table export before anything else."],
  ["tides", "user", "We'll go with DuckDB for the export."],
  ["tides", "assistant", "DuckDB reads the station files directly."],
  ["tides", "user", "Heights in metres, final answer."],
];
const choir = (more) => [
  ["choir", "user", "I want to plan the choir's spring concert in the chapel.", more],
  ["choir", "assistant", "The chapel suits a choir concert."],
  ["choir", "user", "We'll go with Fauré for the concert."],
];
const METRES = { list: "decided", quote: "Heights in metres, final answer.", text: "Use metres for heights." };

/** Runs a pass with a model that follows a script, or does what `answer` does. Gives what it was asked. */
async function read(answer = []) {
  const asked = [];
  await readAll(async () => ({
    name: "small",
    async complete(request) {
      asked.push(askedIn(request));
      const reply = Array.isArray(answer) ? answer : await answer(asked.at(-1));
      const text = Array.isArray(reply) ? JSON.stringify(scripted(request, reply)) : reply;
      return { text, usage: { input: 900, output: 100 } };
    },
  }));
  return asked;
}

const textsIn = (asked) => asked.flatMap(({ messages }) => messages.map(({ text }) => text));
const failing =
  (...cause) =>
  () =>
    Promise.reject(new ModelError(...cause));
const pass = (milliseconds) => vi.setSystemTime(Date.now() + milliseconds);

async function told(...events) {
  const story = await tell(...events);
  await turnOn(CONNECTION, 200_000, "");
  const lists = async () => (await db.states.get(story.threads[0])).lists;
  return { ...story, now: lists, texts: async (list) => (await lists())[list].map(({ text }) => text) };
}

async function say(id, text, container = "tides") {
  const event = {
    id,
    at: "2026-05-04T15:00:00Z",
    source: "claude",
    kind: "message",
    container,
    actor: "user",
    text,
  };
  await importFile(new File([JSON.stringify(event)], "more.jsonl"));
}

beforeEach(() => vi.useFakeTimers({ toFake: ["Date"], now: new Date(2026, 8, 1, 9) }));
afterEach(() => vi.useRealTimers());

describe("what is sent", () => {
  test("nothing, until a model is turned on and once it is turned off", async () => {
    await tell(...TIDES);
    expect(await read()).toEqual([]);
    await turnOn(CONNECTION, 200_000, "");
    await turnOff();
    expect(await read()).toEqual([]);
  });

  test("each message once, and then only the new ones with the state so far", async () => {
    await told(...TIDES);
    expect(textsIn(await read())).toEqual(TIDES.map(([, , text]) => text));
    expect(await read()).toEqual([]);
    await say("more", "The export has a header row.");
    const asked = await read();
    expect(textsIn(asked)).toEqual(["The export has a header row."]);
    expect(asked[0].state).toContainEqual({ list: "decided", text: expect.stringContaining("DuckDB") });
  });

  test("nothing of the sample", async () => {
    const { threads } = await told(...TIDES, ...choir({ hours: 5 }));
    await db.threads.update(threads.at(-1), { isSample: true });
    const sent = JSON.stringify(await read());
    expect(sent).toContain("DuckDB");
    expect(sent).not.toMatch(/choir|Fauré/);
  });

  test("nothing that other people wrote", async () => {
    await told(...TIDES, ["tides", "other", "The tide table export must use Oracle."], TIDES[2]);
    expect(JSON.stringify(await read())).not.toContain("Oracle");
  });

  test("nothing of an attached file", async () => {
    const { threads } = await told(...TIDES);
    expect(await keepFile(new File(["Salaries of the harbour pilots"], "pay.txt"), threads[0])).toBe("added");
    expect(textsIn(await read())).toEqual(TIDES.map(([, , text]) => text));
  });

  test("the latest work first, and none from long before it", async () => {
    await told(...TIDES, ...choir({ hours: 5 }));
    expect((await read()).map(({ messages }) => messages[0].text)).toEqual([choir()[0][2], TIDES[0][2]]);
    await told(...TIDES, ...choir({ hours: 24 * 40 }));
    expect(JSON.stringify(await read())).not.toContain("DuckDB");
  });
});

describe("a private thread", () => {
  const SECRET = /choir|Fauré|Requiem/;
  const sent = async () => JSON.stringify(await read());

  test("is not sent, with later messages or after a rebuild, until it is no longer private", async () => {
    const { threads } = await told(...TIDES, ...choir({ hours: 5 }));
    await setPrivate(threads.at(-1), true);
    expect(textsIn(await read())).toEqual(TIDES.map(([, , text]) => text));
    await say("more", "The choir sings the Requiem last.", "choir");
    expect(await read()).toEqual([]);
    await rebuild();
    expect(await read()).toEqual([]);
    await setPrivate(threads.at(-1), false);
    expect(await sent()).toContain("Requiem");
  });

  test("is not sent if it is marked while the model reads another", async () => {
    const { threads } = await told(...choir(), ...TIDES.with(0, [...TIDES[0], { hours: 5 }]));
    const asked = await read(() => setPrivate(threads[0], true).then(() => []));
    expect(textsIn(asked)).toEqual(TIDES.map(([, , text]) => text));
  });

  test("is not sent once it is merged into another", async () => {
    const { threads } = await told(...TIDES, ...choir({ hours: 5 }));
    await setPrivate(threads.at(-1), true);
    await mergeThreads(threads.at(-1), threads[0]);
    expect(await read()).toEqual([]);
  });

  test("keeps back the rest of its chats too, as messages and as state", async () => {
    const { threads } = await told(...TIDES, ...choir({ hours: 5 }));
    const { thread: rest } = await splitThread(await keysOf("e7"));
    await mergeThreads(rest, threads[0]);
    await setPrivate(threads.at(-1), true);
    await say("more", "The tide table export has a header row.");
    expect(await shown(threads[0], "Fauré")).toBeDefined();
    const asked = await sent();
    expect(asked).toContain("header row");
    expect(asked).not.toMatch(SECRET);
  });
});

describe("a correction", () => {
  const REVERSAL = { quote: "Scrap DuckDB for the export.", earlier: TIDES[2][2] };

  test.each([
    [{ isRemoved: true }, []],
    [{ text: "Heights go in whole metres." }, [["decided", "Heights go in whole metres."]]],
    [{ list: "next" }, [["next", METRES.text]]],
  ])("%o of a model's statement outlasts a rebuild, and a new reading in other words", async (change, expected) => {
    const { threads, now } = await told(...TIDES);
    const aboutHeights = async () =>
      Object.entries(await now()).flatMap(([list, all]) =>
        all.filter(({ evidence }) => evidence[0].id === "e4").map(({ text }) => [list, text]),
      );
    await read([METRES]);
    await correctStatement(await shown(threads[0], METRES.text), change);
    await rebuild();
    expect(await aboutHeights()).toEqual(expected);
    await discardReadings();
    await read([{ ...METRES, text: "Final answer: metres." }]);
    expect(await readStatus()).toMatchObject({ kept: 1 });
    expect(await aboutHeights()).toEqual(expected);
  });

  test("that removed a statement of the rules' is not undone by a model's reading of that sentence", async () => {
    const quote = "We'll go with Parquet, not CSV, for the export.";
    const { threads, now } = await told(...TIDES, ["tides", "user", quote]);
    await correctStatement(await shown(threads[0], "Parquet"), { isRemoved: true });
    await read([
      { list: "decided", quote, text: "Use Parquet." },
      { list: "rejected", quote, text: "CSV" },
    ]);
    expect(await readStatus()).toMatchObject({ kept: 2 });
    expect(JSON.stringify(await now())).not.toMatch(/Parquet|CSV/);
  });

  test("that pins a decision stands against a reversal that a model finds in what was said before", async () => {
    const { threads, texts } = await told(...TIDES, ["tides", "user", REVERSAL.quote]);
    await correctStatement(await shown(threads[0], "DuckDB"), { isPinned: true });
    await read([REVERSAL]);
    expect(await readStatus()).toMatchObject({ kept: 1 });
    expect(await texts("decided")).toEqual([REVERSAL.earlier]);
  });

  test("that files a decision back stands against the model that superseded it", async () => {
    const { threads, texts } = await told(...TIDES, ["tides", "user", REVERSAL.quote]);
    await read([REVERSAL]);
    expect(await texts("superseded")).toEqual([REVERSAL.earlier]);
    await correctStatement(await shown(threads[0], "DuckDB"), { list: "decided" });
    await rebuild();
    expect(await texts("decided")).toEqual([REVERSAL.earlier]);
  });
});

describe("the state", () => {
  test("gains what the model found, after what the rules found, with its evidence", async () => {
    const { now, lists } = await told(...TIDES);
    await read([METRES]);
    const evidence = [{ source: "claude", container: "tides", id: "e4" }];
    expect((await now()).decided).toEqual([...lists.decided, { text: METRES.text, by: "user", evidence }]);
  });

  test("lists nothing twice, and keeps the rules' filing of a sentence", async () => {
    const { now, lists } = await told(...TIDES);
    const quote = TIDES[2][2];
    await read([
      { list: "decided", quote, text: "Use DuckDB." },
      { list: "blocked", quote },
    ]);
    expect(await readStatus()).toMatchObject({ kept: 2 });
    expect(await now()).toEqual(lists);
  });

  test("moves a decision that the model saw reversed, even within one request", async () => {
    const quote = "Metres confuse the skippers, so back to feet.";
    const { texts } = await told(...TIDES, ["tides", "user", quote]);
    await read([METRES, { quote, earlier: METRES.text }]);
    expect(await texts("decided")).toEqual([expect.stringContaining("DuckDB")]);
    expect(await texts("superseded")).toEqual([METRES.text]);
  });

  test("loses a model's decision that the rules see rejected, though the model has not read so far", async () => {
    const { texts } = await told(...TIDES);
    await read([METRES]);
    await say("more", "We won't use metres.");
    await settle();
    expect(await texts("decided")).not.toContain(METRES.text);
  });

  test("keeps all that the rules found under a model that calls everything a decision", async () => {
    const remarks = Array.from({ length: 30 }, (_, index) => `The tide table export has station S${index}.`);
    const { now, lists } = await told(...TIDES, ...remarks.map((text) => ["tides", "user", text]));
    await read(remarks.map((quote) => ({ list: "decided", quote })));
    const { decided, ...others } = await now();
    expect({ ...others, decided: decided.slice(0, lists.decided.length) }).toEqual(lists);
    expect(decided.length).toBeLessThanOrEqual(lists.decided.length + 8);
  });

  test("keeps what was read through a rebuild, without paying again, until it is discarded", async () => {
    const { texts } = await told(...TIDES);
    await read([METRES]);
    await rebuild();
    expect(await read()).toEqual([]);
    expect(await texts("decided")).toContain(METRES.text);
    await discardReadings();
    await settle();
    expect(await texts("decided")).not.toContain(METRES.text);
  });

  test("leaves the state when it is discarded during a pause in sorting", async () => {
    const { texts } = await told(...TIDES);
    await read([METRES]);
    await pauseSorting();
    await discardReadings();
    await catchUp();
    expect(await texts("decided")).not.toContain(METRES.text);
  });

  test("keeps no word of a forgotten chat in any table, not even where another chat reversed it", async () => {
    const quote = "Back to feet instead of metres.";
    const { threads } = await told(...TIDES, ...choir({ hours: 5 }), ["choir", "user", quote]);
    await mergeThreads(threads[5], threads[0]);
    await read([METRES, { quote, earlier: METRES.text }]);
    const holders = async () => {
      const rows = await Promise.all(db.tables.map((table) => table.toArray()));
      return db.tables.filter((_, index) => JSON.stringify(rows[index]).includes(METRES.text)).map(({ name }) => name);
    };
    expect((await db.readings.toArray()).flatMap(({ closings }) => closings)).toMatchObject([{ text: METRES.text }]);
    expect(await holders()).toEqual(["readings", "states"]);
    await forget("tides");
    expect(await holders()).toEqual([]);
    const [{ key }] = await db.containers.toArray();
    expect(new Set((await db.readings.toArray()).map(({ container }) => container))).toEqual(new Set([key]));
  });

  test("gains nothing from a reply that arrives after the model was turned off", async () => {
    const { now, lists } = await told(...TIDES);
    await read(() => turnOff().then(() => [METRES]));
    await settle();
    expect(await now()).toEqual(lists);
    expect(await readStatus()).toMatchObject({ kept: 0, spent: 1000 });
  });

  test("keeps nothing of a chat that is forgotten while the model reads it", async () => {
    await told(...TIDES);
    await read(async () => {
      await catchUpLive();
      await forgetContainer((await db.containers.toArray())[0].key);
      return [METRES];
    });
    expect(await db.readings.toArray()).toEqual([]);
  });
});

describe("trouble", () => {
  test("reading stops before the day's budget is passed, and goes on the next day", async () => {
    await told(...TIDES, ...choir({ hours: 5 }));
    await turnOn(CONNECTION, 2600, "");
    expect(textsIn(await read())).toEqual(choir().map(([, , text]) => text));
    expect(await readStatus()).toMatchObject({
      spent: 1000,
      trouble: { kind: "budget", until: +new Date(2026, 8, 2) },
    });
    pass(14 * 60 * MINUTE);
    expect(await read()).toEqual([]);
    pass(60 * MINUTE);
    expect(textsIn(await read())).toEqual(TIDES.map(([, , text]) => text));
    expect(await readStatus()).toMatchObject({ spent: 1000, trouble: undefined });
  });

  test("a 429 costs nothing and is waited out for as long as the server asks", async () => {
    const { texts } = await told(...TIDES);
    await read(failing("rateLimit", "", 10 * MINUTE));
    expect(await readStatus()).toMatchObject({ spent: 0, trouble: { kind: "rateLimit" } });
    pass(9 * MINUTE);
    expect(await read([METRES])).toEqual([]);
    pass(MINUTE);
    await read([METRES]);
    expect(await texts("decided")).toContain(METRES.text);
  });

  test("the wait doubles up to an hour while a server is down, and nothing is passed over", async () => {
    await told(...TIDES);
    const waits = [];
    while (waits.length < 9) {
      await read(failing("unreachable"));
      waits.push(((await readStatus()).trouble.until - Date.now()) / MINUTE);
      pass(waits.at(-1) * MINUTE);
    }
    expect(waits).toEqual([0.5, 1, 2, 4, 8, 16, 32, 60, 60]);
    expect(textsIn(await read())).toHaveLength(TIDES.length);
  });

  test.each([
    ["nonsense", () => "As an AI, I love tides!"],
    ["a time-out", failing("timeout")],
  ])("a message that always ends in %s is passed over, and the rest are read", async (_, fail) => {
    const { texts } = await told(...TIDES);
    for (let attempt = 0; attempt < 4; attempt++) {
      await read(({ messages }) => (messages[0].text === TIDES[0][2] ? fail() : [METRES]));
      pass(5 * MINUTE);
    }
    expect(await texts("decided")).toContain(METRES.text);
    const { passedOver, spent } = await readStatus();
    expect(passedOver).toBe(1);
    expect(spent).toBeGreaterThanOrEqual(4000);
  });

  test("a pass that dies leaves its request counted, and the next begins where it was", async () => {
    await told(...TIDES, ...choir({ hours: 5 }));
    const dying = read(({ messages }) => (messages[0].text === TIDES[0][2] ? Promise.reject(new Error("Killed")) : []));
    await expect(dying).rejects.toThrow("Killed");
    expect((await readStatus()).spent).toBeGreaterThan(2000);
    expect(textsIn(await read())).toEqual(TIDES.map(([, , text]) => text));
  });
});
