import { describe, expect, test } from "vitest";
import { EventIndex } from "@/lib/search/event-index";
import { db } from "@/lib/store/database";
import { vectorFrom } from "@/lib/threads/embedder/meaning";
import { settle } from "@/lib/threads/pipeline";
import { recordsIn } from "@/lib/vfs/records-in";
import { addCrystal, eventOf, found, remember, scores, store } from "./history";

const FILLER = { bread: "Rye bread needs a sour starter.", bike: "The bike chain slips in third gear." };

test("a long reply that repeats a word doesn't drown the prompt", async () => {
  const reply = `${"Caching helps. ".repeat(5)}${Array.from({ length: 80 }, (_, n) => `step${n}`).join(" ")}`;
  await store({ ...FILLER, reply: { text: reply, actor: "assistant" }, prompt: "Should the export use caching?" });
  expect(await found("caching")).toEqual(["prompt", "reply"]);
});

test("of two texts with a name, the one that has it as an entity comes first", async () => {
  await store({ ...FILLER, prose: "Rotate JWT keys", code: "```\nRotate JWT keys\n```" });
  await settle();
  expect(await found("jwt")).toEqual(["prose", "code"]);
});

describe("crystals", () => {
  test("confirmed gets a modest boost, unreviewed none, and dismissed a heavy penalty", async () => {
    await store({ ...FILLER, note: "Larch lasts for years." });
    for (const status of ["dismissed", "unreviewed", "confirmed"])
      await addCrystal(status, status, "Larch", "Larch resists rot.");
    const all = await scores("larch");
    expect([...all.keys()].filter((id) => id !== "note")).toEqual(["confirmed", "unreviewed", "dismissed"]);
    expect([...all.keys()].at(-1)).toBe("dismissed");
    const loose = await scores("larch fence");
    expect(loose.get("confirmed") / loose.get("unreviewed")).toBeCloseTo(1.2);
    expect(loose.get("dismissed") / loose.get("unreviewed")).toBeLessThan(0.3);
  });

  test.each(["larch sleepers", "Where do I get the larch sleepers from?"])(
    "a loosely related one never outranks an exact match of %s",
    async (query) => {
      const padding = Array.from({ length: 200 }, (_, n) => `word${n}`).join(" ");
      await store({ ...FILLER, exact: { text: `${padding} larch sleepers`, actor: "assistant" } });
      await addCrystal("loose", "confirmed", "Larch", "Larch, larch and more larch.");
      expect(await found(query)).toEqual(["exact", "loose"]);
    },
  );

  test("an open index follows an edit and a removal", async () => {
    await store(FILLER);
    const index = new EventIndex();
    await addCrystal("wood", "unreviewed", "Timber", "Larch resists rot.");
    expect(await found("larch", { index })).toEqual(["wood"]);
    await addCrystal("wood", "confirmed", "Timber", "Cedar resists rot.");
    expect([await found("larch", { index }), await found("cedar", { index })]).toEqual([[], ["wood"]]);
    await db.crystals.clear();
    expect(await found("cedar", { index })).toEqual([]);
  });
});

describe("memories", () => {
  test("a higher confidence lifts an event over its equal, and not over a better match", async () => {
    await store({ ...FILLER, sure: "Larch is tough.", unsure: "Larch is pricey.", best: "Larch fence." });
    for (const id of ["sure", "unsure"]) await remember(id);
    expect(await found("larch fence")).toEqual(["best", "unsure", "sure"]);
    await remember("sure", { confidence: 0.7 });
    expect(await found("larch fence")).toEqual(["best", "sure", "unsure"]);
  });

  test("a replaced one ranks below its replacement, however well it matches", async () => {
    await store({
      ...FILLER,
      first: "Session store: Redis.",
      second: "Each session moves to Memcached from Redis.",
      third: "After the outage in the Frankfurt cluster, every session lives in Postgres.",
    });
    expect(await found("redis session store")).toEqual(["first", "second", "third"]);
    await remember("first", { replacedBy: "second" });
    await remember("second", { replacedBy: "third" });
    await remember("third");
    expect(await found("redis session store")).toEqual(["third", "second", "first"]);
  });

  test("an event stays where it is if what was replaced in it is about something else", async () => {
    await store({
      ...FILLER,
      first: "Redis it is. Tabs too.",
      second: "Spaces from now on, in the Redis client and elsewhere.",
    });
    await remember("first", { text: "Tabs too.", replacedBy: "second" });
    await remember("second");
    expect(await found("redis")).toEqual(["first", "second"]);
  });
});

describe("meaning", () => {
  const spread = (axis) => Float32Array.from({ length: 384 }, (_, place) => (place % 8 === axis ? 1 : 0));
  async function storeWithVectors() {
    await store({
      car: "The hatchback needs new brake pads.",
      ok: "k",
      word: "An automobile museum opened downtown today.",
    });
    for (const [id, axis] of Object.entries({ car: 0, ok: 0, word: 1 })) {
      const { key, container } = await eventOf(id);
      await db.meanings.put({ event: key, container, vector: vectorFrom(spread(axis)), sentences: new Map() });
    }
  }

  test("finds a text in other words, after the exact match, and nothing for a query that is close to none", async () => {
    await storeWithVectors();
    const index = new EventIndex(async (text) => spread(text === "automobile" ? 0 : 2));
    expect(await found("automobile", { index })).toEqual(["word", "car"]);
    expect(await found("sourdough", { index })).toEqual([]);
  });

  test("a model that never answers doesn't hold up the keywords", async () => {
    await storeWithVectors();
    const index = new EventIndex(() => new Promise(() => undefined));
    expect(await found("automobile", { index, patienceMs: 1 })).toEqual(["word"]);
  });
});

describe("a scope", () => {
  const OWN = {
    one: { text: "Which larch grade suits the raised beds?", container: "beds" },
    two: { text: "Siberian larch, as planks.", container: "beds", actor: "assistant" },
  };
  const QUERIES = ["larch", "siberain", "plank", "plant", "Which larch did I pick for the beds?"];

  async function seenWith(others, ask) {
    await store({ ...OWN, ...others });
    await settle();
    await db.memories.clear();
    if (others.hidden) {
      await remember("one", { confidence: 0.9, replacedBy: "hidden" });
      await remember("hidden");
      await addCrystal("wood", "confirmed", "Siberain larch plants", "Larch. [1][2]", ["one", "hidden"]);
    }
    const seen = [];
    for (const query of QUERIES) seen.push(await ask(query));
    return seen;
  }
  const HIDDEN = { ...FILLER, hidden: "Siberain is a plant nursery with larch for beds." };

  test("gets the same results and scores, whatever words, memories and crystals lie outside it", async () => {
    const ask = async (query) => {
      const records = recordsIn({ level: "chat", reader: "model", chat: (await eventOf("one")).container });
      return [...(await scores(query, { records }))];
    };
    const alone = await seenWith({}, ask);
    expect(alone.map(({ length }) => length)).toEqual([2, 1, 1, 1, 2]);
    expect(await seenWith(HIDDEN, ask)).toEqual(alone);
  });

  test("that is too wide to index gets the same from the shared index, and no word of a message between", async () => {
    const ask = async (text) => {
      const [one, two] = await Promise.all(["one", "two"].map(eventOf));
      const reach = { events: [one.key, two.key], partial: [one.container] };
      const { hits, terms } = await new EventIndex().find({ text, limit: 10, reach });
      return [terms, hits.map(({ event, score }) => [event === one.key, score])];
    };
    const between = { text: "Larch, larch!", container: "beds", at: "2026-03-02T09:00:30Z" };
    expect(await seenWith({ ...HIDDEN, between }, ask)).toEqual(await seenWith({}, ask));
  });
});
