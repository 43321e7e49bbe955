import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { settleCrystals } from "@/lib/crystals/pipeline";
import { changeDataSettings } from "@/lib/store/data-settings";
import { db, putMeta, readMeta, write } from "@/lib/store/database";
import { countOf, planForgetting } from "@/lib/store/forgetting/plan";
import { beginForgetting, forgetBatch } from "@/lib/store/forgetting/steps";
import { captureWork } from "@/lib/store/intake/capture-work";
import { intake } from "@/lib/store/intake/intake";
import { changeSettings } from "@/lib/store/settings";
import { noteCommand, openTab } from "@/lib/store/terminal-tabs";
import { backup } from "@/lib/threads/backup";
import { applyRetention, finishForgetting, forget } from "@/lib/threads/forget";
import { chat, emptyStore, everythingStored, exported, live, MARCH, MINUTE, page, texts } from "../../support/log";
import { begin, chats, HOUR, loggedMarks, marksIn, restore, seen, storedMarks, WAYS } from "./histories";

afterEach(() => vi.restoreAllMocks());

const eventWith = (words) => db.events.filter(({ text }) => text.includes(words)).first();
const forgetEvent = async (words) => forget({ kind: "event", event: (await eventWith(words)).key });

async function targetAt(kind, pick) {
  const events = await db.events.toArray();
  const { key, container, source, at } = events[pick % events.length];
  const { thread } = await db.placements.get(key);
  return { kind, event: key, container, source, thread, from: at, to: at + 2 * MINUTE };
}

test.each(["event", "container", "thread", "site", "range", "everything"])(
  "what is forgotten by %s is nowhere in the database, and no page, file or backup brings it back",
  (kind) =>
    fc.assert(
      fc.asyncProperty(chats, fc.nat(), fc.shuffledSubarray(WAYS, { minLength: 2 }), async (all, pick, ways) => {
        await begin(all.map((one) => seen(one, one.way)));
        const [before, file, target] = [await loggedMarks(), await backup(), await targetAt(kind, pick)];
        const announced = countOf(await planForgetting(target));
        await forget(target);
        const left = (await db.events.toArray()).flatMap(({ text }) => marksIn(text)).sort();
        expect(before.length - left.length).toBe(announced);
        expect(announced > 0 || kind === "range").toBe(true);
        expect(await storedMarks()).toEqual(left);

        await restore(file);
        for (const way of ways) await intake(all.map((one) => seen(one, way)));
        await settleCrystals();
        expect(await storedMarks()).toEqual(left);
        expect(await loggedMarks()).toEqual(left);
      }),
      { numRuns: Number(process.env.RUNS ?? 1) },
    ),
);

const TALK = [
  "Plan the Kyoto trip",
  "Take the early train",
  "My passport ends 4417",
  "Noted, 4417",
  "And hotels?",
  "Try Gion",
];
const numbered = () =>
  page(
    TALK.map((text, position) => ({ text, position })),
    { length: TALK.length },
  );

test.each([
  ["Plan the", TALK.slice(2)],
  ["passport", [...TALK.slice(0, 2), ...TALK.slice(4)]],
  ["Try Gion", TALK.slice(0, 5)],
])("a chat without '%s' reads on in one branch and is not partial, also when seen again", async (words, rest) => {
  await begin([numbered()]);
  await forgetEvent(words);
  await intake([numbered()]);
  const conversation = await chat();
  expect(texts(conversation.branch())).toEqual(rest);
  expect([conversation.order.length, conversation.isPartial()]).toEqual([rest.length, false]);
});

test.each([{ kind: "everything" }, { kind: "site", source: "chatgpt" }])(
  "after forgetting by $kind, new chats and new messages in old ones are recorded",
  async (target) => {
    await begin([page(TALK)]);
    await forget(target);
    await intake([page([...TALK, live("What about Nara?", Date.now())]), page(["Hello"], { container: "new" })]);
    expect(texts(await db.events.toArray())).toEqual(["What about Nara?", "Hello"]);
  },
);

test("an id that was forgotten in one chat still counts in another", async () => {
  await begin([
    exported(TALK.slice(0, 4), { container: "a" }),
    exported(["Bake bread", "Use rye"], { container: "b" }),
  ]);
  await forgetEvent("passport");
  await forgetEvent("Use rye");
  expect(await intake([exported(["Bake bread", "Use rye", "How long?"], { container: "b" })])).toEqual({
    added: 1,
    known: 1,
    withheld: 1,
  });
});

test("a forgotten part of a page stays out when the page is read again with more on it", async () => {
  await emptyStore();
  await changeSettings(() => ({ startedAt: 1 }));
  const read = (...blocks) =>
    captureWork("notion", { container: "p", items: [{ kind: "page", actor: "other", blocks }] });
  await read("The salary bands are secret.", "```\nband = 4417\n```");
  await forget({ kind: "everything" });
  await read("A new paragraph.", "```\nband = 4417\n```", "The salary bands are secret.");
  expect(texts(await db.events.toArray())).toEqual(["A new paragraph."]);
});

test("a decision loses the words of the forgotten reply that it took up", async () => {
  await begin([
    exported([
      "Where should the station readings go?",
      "Two options:\n1. Use Quokkadb for the readings.\n2. Use flat files for the readings.",
      "Let's go with option 1.",
    ]),
  ]);
  expect(JSON.stringify(await db.memories.where({ event: 3 }).toArray())).toContain("Quokkadb");
  await forgetEvent("Two options");
  expect(await everythingStored()).not.toMatch(/quokkadb/i);
});

test("terminals, unfinished imports, occasions and term counts keep nothing", async () => {
  await begin([page([live("My passport ends 4417", Date.now())])]);
  await noteCommand(await openTab({ level: "everything" }, []), "grep 4417");
  await putMeta("unfinishedImports", [{ id: "i", name: "passport.json", share: 0, stored: {} }]);
  await forget({ kind: "everything" });
  expect(await everythingStored()).not.toMatch(/grep|passport/);
  expect([await readMeta("lastSent"), (await readMeta("termCounts")).some(Boolean)]).toEqual([undefined, false]);
});

test("a long forgetting lays every tombstone first, and goes on after its page has died", async () => {
  await emptyStore();
  const long = (container) =>
    exported(
      Array.from({ length: 4 }, (_, place) => `${container} ${place}`),
      { container },
    );
  await intake([long("a"), long("b"), { ...long("c"), source: "claude" }]);
  // Keys of events that are no longer there fill the first step.
  const [first, second] = await planForgetting({ kind: "site", source: "chatgpt" });
  await beginForgetting([
    { ...first, events: [...first.events, ...Array.from({ length: 500 }, (_, at) => 1000 + at)] },
    second,
  ]);
  for (let step = 0; step < 2; step++) await write(forgetBatch);
  expect([await db.events.count(), (await intake([long("a"), long("b")])).withheld]).toEqual([12, 8]);
  await write(forgetBatch);
  expect(await db.events.count()).toBe(8);
  await finishForgetting();
  expect([await db.events.count(), await readMeta("forgetting")]).toEqual([4, undefined]);
});

test("a message that arrives while everything is being forgotten stays", async () => {
  await begin([page(TALK)]);
  await beginForgetting(await planForgetting({ kind: "everything" }));
  await write(forgetBatch);
  await intake([page([...TALK, live("What about Nara?", Date.now())])]);
  await finishForgetting();
  expect(texts(await db.events.toArray())).toEqual(["What about Nara?"]);
});

test("nothing expires until the user sets a limit, and then only what is older", async () => {
  vi.spyOn(Date, "now").mockReturnValue(MARCH + 30 * 24 * HOUR + 2 * MINUTE);
  await begin([exported(TALK.slice(0, 4)), page(["An old chat with no times"], { container: "undated" })]);
  await applyRetention();
  expect(await db.events.count()).toBe(5);
  await changeDataSettings({ keepsDays: 30 });
  await applyRetention();
  expect(texts(await db.events.toArray())).toEqual([...TALK.slice(2, 4), "An old chat with no times"]);
});
