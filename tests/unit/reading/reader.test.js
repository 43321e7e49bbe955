import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { ModelError } from "@/lib/models/language/failure";
import { db, putMeta } from "@/lib/store/database";
import { forgetContainer } from "@/lib/store/forget";
import { importFile } from "@/lib/threads/import-file";
import { catchUpLive, settle } from "@/lib/threads/pipeline";
import { discardReadings, readAll } from "@/lib/threads/reading/reader";
import { keyFor, turnOff, turnOn } from "@/lib/threads/reading/setup";
import { readStatus } from "@/lib/threads/reading/status";
import { askedIn, scripted } from "../../support/model-replies.js";
import { tell } from "../threads/story.js";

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
// The built-in rules would have to know an idiom for this one.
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

async function say(id, text) {
  const event = {
    id,
    at: "2026-05-04T10:00:00Z",
    source: "claude",
    kind: "message",
    container: "tides",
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

  test.each(["isPrivate", "isSample"])("nothing from a thread that %s", async (mark) => {
    const { threads } = await told(...TIDES, ...choir({ hours: 5 }));
    await db.threads.update(threads.at(-1), { [mark]: true });
    const sent = JSON.stringify(await read());
    expect(sent).toContain("DuckDB");
    expect(sent).not.toMatch(/choir|Fauré/);
  });

  test("nothing that other people wrote", async () => {
    await told(...TIDES, ["tides", "other", "The tide table export must use Oracle."], TIDES[2]);
    expect(JSON.stringify(await read())).not.toContain("Oracle");
  });

  test("the latest work first, and none from long before it", async () => {
    await told(...TIDES, ...choir({ hours: 5 }));
    expect((await read()).map(({ messages }) => messages[0].text)).toEqual([choir()[0][2], TIDES[0][2]]);
    await told(...TIDES, ...choir({ hours: 24 * 40 }));
    expect(JSON.stringify(await read())).not.toContain("DuckDB");
  });

  test("a key, only to the address for which it was entered", async () => {
    await told(...TIDES);
    await turnOn(CONNECTION, 200_000, "made-up-key");
    expect(await keyFor(CONNECTION)).toBe("made-up-key");
    expect(await keyFor({ address: "https://other.example/v1" })).toBeUndefined();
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
    await putMeta("derivedVersion", 0);
    expect(await read()).toEqual([]);
    expect(await texts("decided")).toContain(METRES.text);
    await discardReadings();
    await settle();
    expect(await texts("decided")).not.toContain(METRES.text);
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
