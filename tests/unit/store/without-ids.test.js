import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { db } from "@/lib/store/database";
import { capture } from "@/lib/store/intake/capture";
import { intake } from "@/lib/store/intake/intake";
import { findContainer } from "@/lib/store/log";
import { changeSettings } from "@/lib/store/settings";
import { hash } from "@/lib/text/hash";
import { settle } from "@/lib/threads/pipeline";
import { forgetContainer } from "../../support/forget";
import { chat, emptyStore, exported, inARow, listing, live, MARCH, MINUTE, NOW, page, texts } from "../../support/log";

beforeEach(emptyStore);

const see = (...observations) => intake(observations, NOW);
const words = (seed, count) => Array.from({ length: count }, (_, index) => hash([seed, index], 7)).join(" ");
const telling = (seed) => [`Why ${words(`q${seed}`, 4)}?`, `Because ${words(`a${seed}`, 16)}.`];
const OK = ["ok", "Done."];
const stored = async () =>
  texts(await db.events.toArray())
    .map((text) => text.replace(/\s+/g, " "))
    .sort();
const forget = async (text) =>
  forgetContainer((await db.events.filter((event) => event.text === text).first()).container);

const transcript = (said) =>
  page(
    said.map((text) => text.replaceAll(" ", "\n  ")),
    { origin: "file", container: hash([said[0]]), isProvisional: true },
  );

/** Rows of a log, each a prompt, its reply if any, and its minute. */
function rows(all, fields) {
  const sightings = all.flatMap(({ said: [prompt, reply], minute }) => [
    { text: prompt, actor: "user", time: { at: MARCH + minute * MINUTE + 7000, timing: "source" } },
    ...(reply ? [{ text: reply, actor: "assistant" }] : []),
  ]);
  const observation = { origin: "file", source: "chatgpt", container: `rows-${all[0].minute}`, isLoose: true };
  return { ...observation, isProvisional: true, sightings: inARow(sightings, { after: "previous" }), ...fields };
}
const timed = (exchanges, from = 0) => exchanges.map((said, index) => ({ said, minute: from + 3 * index }));

/** A chat of telling and stock exchanges, with at least one of the first. */
const exchangesOf = (name) =>
  fc
    .array(fc.boolean(), { minLength: 1, maxLength: 5 })
    .filter((kinds) => kinds.includes(true))
    .map((kinds) => kinds.map((tells, index) => (tells ? telling(`${name}${index}`) : OK)));
const check = (property) => fc.assert(property.beforeEach(emptyStore), { numRuns: 15 });

describe("a transcript without ids", () => {
  const SAID = [...telling(1), ...OK, ...OK, ...telling(2)];

  test("is one chat with its shorter self and with the file that has ids, in any order", () =>
    check(
      fc.asyncProperty(
        exchangesOf("a"),
        fc.nat(),
        fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }),
        async (all, cut, order) => {
          const said = all.flat();
          const short = said.slice(0, 2 * (all.findIndex((each) => each !== OK) + 1) + (cut % 4));
          const unnamed = { ...transcript(said), container: "chat", isProvisional: false };
          const tellings = [transcript(short), transcript(said), transcript(said), exported(said), unnamed];
          for (const index of order) await see(tellings[index]);
          expect(await stored()).toEqual(said.toSorted());
          expect((await chat()).branch().map((event) => event.id)).toEqual(said.map((_, index) => `id-${index}`));
        },
      ),
    ));

  test.each([
    ["a greeting", ["hi", "Hello!"]],
    ["a long stock exchange", telling("stock")],
  ])("stays apart from another that opens with %s", async (_, opening) => {
    const [one, other] = [1, 2].map((seed) => [...opening, ...telling(seed)]);
    await see(transcript(one), transcript(other), transcript([...other, ...OK]), exported(one), transcript(one));
    expect(await stored()).toEqual([...one, ...other, ...OK].sort());
    expect(await db.containers.count()).toBe(2);
  });

  test("has its last reply completed by a later copy", async () => {
    const [prompt, reply] = telling(1);
    await see(transcript([prompt, reply.slice(0, 30)]), transcript([prompt, reply]));
    expect(await stored()).toEqual([reply, prompt]);
  });

  test.each([
    ["itself", transcript(SAID), transcript([...SAID, ...telling(3)])],
    ["the file with ids", transcript(SAID), exported([...SAID, ...telling(3)])],
    ["a transcript", exported(SAID), transcript(SAID)],
    ["itself, though it says little", transcript(OK), transcript(OK)],
  ])("once forgotten does not come back through %s", async (_, first, later) => {
    await see(first);
    await forgetContainer((await db.containers.toCollection().first()).key);
    await see(later);
    expect(await stored()).toEqual([]);
  });

  test("is taken in though another that opened alike was forgotten", async () => {
    const [one, other] = [1, 2].map((seed) => [...telling("stock"), ...telling(seed)]);
    await see(transcript(one));
    await forgetContainer((await db.containers.toCollection().first()).key);
    await see(transcript(one), transcript(other));
    expect(await stored()).toEqual(other.toSorted());
  });
});

describe("rows that name no chat", () => {
  const twoChats = fc.record({ a: exchangesOf("a"), b: exchangesOf("b") });

  test("add no copies and lose nothing, whichever of pages and exports comes first", () =>
    check(
      fc.asyncProperty(twoChats, fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 2 }), async ({ a, b }, order) => {
        const log = timed([...a, ...b]);
        const tellings = [
          rows(log),
          rows(log.slice(0, a.length)),
          rows(log.slice(1)),
          page(a.flat(), { container: "a" }),
          page(b.flat(), { container: "b" }),
          rows(log.slice(a.length), { container: "b", isProvisional: false }),
        ];
        for (const index of [...order, 0]) await see(tellings[index]);
        expect(await stored()).toEqual([...a, ...b].flat().sort());
        await see(tellings[3], tellings[4]);
        expect(texts((await chat("a")).branch())).toEqual(a.flat());
        expect(texts((await chat("b")).branch())).toEqual(b.flat());
        expect(await db.containers.count()).toBe(2);
      }),
    ));

  test.each(["before", "after"])("imported %s a chat is scrolled through end up in it", async (when) => {
    const all = [["hi", "Hello!"], telling(1), OK, telling(2), OK];
    const said = all.flat();
    if (when === "before") await see(rows(timed(all)));
    await see(page(said.slice(6), { from: 6 }));
    await see(rows(timed(all)));
    await see(page(said.slice(2, 8), { from: 2, isAtEnd: false }), page(said.slice(0, 4), { isAtEnd: false }));
    expect(texts((await chat()).branch())).toEqual(said);
    expect(await stored()).toEqual(said.toSorted());
  });

  test("of two chats that took turns go each to its own", async () => {
    await see(rows(timed([telling(1), telling(2), OK, telling(3)])));
    await see(
      page([...telling(1), ...OK], { container: "a" }),
      page([...telling(2), ...telling(3)], { container: "b" }),
    );
    expect(await stored()).toHaveLength(8);
    expect(await db.containers.count()).toBe(2);
  });

  test.each([[[0, 1]], [[1, 0]]])("that lack a reply or hold an edit match the page, in order %j", async (order) => {
    const [first, edited, last] = [1, 2, 3].map(telling);
    const both = [rows(timed([first.slice(0, 1), edited, last, OK])), page([...first, ...last, ...OK])];
    for (const index of order) await see(both[index]);
    expect(await stored()).toEqual([...first, ...edited, ...last, ...OK].sort());
    expect(texts((await chat()).branch())).toEqual([...first, ...last, ...OK]);
  });

  test("that say the same at two times are both kept", async () => {
    const [today, tomorrow] = [0, 1440].map((minute) => rows(timed([telling(1), OK], minute)));
    await see(today, tomorrow, today, tomorrow);
    expect(await stored()).toHaveLength(8);
  });

  test("are known by their time where Baton saw them sent", async () => {
    await see(page([live("hi", MARCH + 5000), live("Hello!", MARCH + 9000)]));
    await see(rows(timed([["hi", "Hello!"]])), rows(timed([["hi", "Hello!"]], 60)));
    expect(await stored()).toHaveLength(4);
  });

  test("keep their corrections and their thread when their chat is opened", async () => {
    await see(rows(timed([telling(1), telling(2)])));
    await settle();
    const [{ event, thread }] = await db.placements.toArray();
    await db.corrections.add({ kind: "rename", thread, title: "Mine", events: [event], at: NOW });
    await see(page(telling(1)));
    await settle();
    const { key } = await findContainer("chatgpt", "chat");
    expect(await db.placements.get(event)).toMatchObject({ thread, container: key });
    expect(await db.corrections.toArray()).toMatchObject([{ events: [event] }]);
    expect(await listing()).toHaveLength(4);
  });

  test("bring back nothing of a forgotten chat, and all of the chat beside it", () =>
    check(
      fc.asyncProperty(twoChats, fc.boolean(), async ({ a, b }, wasImported) => {
        const log = rows(timed([...a, telling("next"), ...b]));
        await see(page(a.flat()), ...(wasImported ? [log] : []));
        await forgetContainer((await findContainer("chatgpt", "chat")).key);
        await see(log);
        expect(await stored()).toEqual([telling("next"), ...b].flat().sort());
      }),
    ));

  test("once forgotten stay out when their chat is opened", async () => {
    await see(rows(timed([telling(1), OK])));
    await forget("ok");
    await see(page([...telling(1), ...OK]), page(telling(2)));
    expect(await stored()).toEqual([]);
  });

  test("bring nothing that was said while capture was paused", async () => {
    await changeSettings(() => ({ startedAt: MARCH, isPaused: true }));
    await capture(page(telling(1).map((text) => live(text, MARCH))), ["chat"]);
    await see(rows(timed([telling(1), telling(2)])));
    expect(await stored()).toEqual(telling(2).sort());
  });
});

test("a row that stays behind when the one before it goes to its chat is revised, for the search index", async () => {
  await see(rows(timed([telling(1), telling(2)])));
  const find = () => db.events.filter(({ text }) => text === telling(2)[0]).first();
  const { key } = await find();
  await see(exported(telling(1)));
  expect((await find()).parent).toBe("previous");
  expect(await db.revisions.filter(({ event }) => event === key).toArray()).toMatchObject([{ isTextKept: true }]);
});
