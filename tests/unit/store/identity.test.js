import { beforeEach, describe, expect, test } from "vitest";
import { wrap } from "@/lib/events/envelope";
import { db } from "@/lib/store/database";
import { intake } from "@/lib/store/intake/intake";
import { changeSettings } from "@/lib/store/settings";
import {
  chat,
  emptyStore,
  everythingStored,
  exported,
  listing,
  live,
  MARCH,
  MINUTE,
  NOW,
  page,
  texts,
} from "../../support/log";

beforeEach(emptyStore);

const ASK = "Where should the refresh token live?";
const REPLY = "Keep it in an httpOnly cookie, so that no script on the page can read it, and rotate it at each use.";
const SAID = [ASK, REPLY, "And on mobile?", "Use the keychain."];
const see = (...observations) => intake(observations, NOW);

describe("branches", () => {
  test("an edited prompt makes a branch, and the old one stays", async () => {
    await see(page(SAID), page([ASK, REPLY, "And on desktop?", "Use the credential store."]));
    const stored = await chat();
    expect(texts(stored.branch()).slice(2)).toEqual(["And on desktop?", "Use the credential store."]);
    expect(texts(stored.versions(stored.branch()[2]))).toEqual(["And on mobile?", "And on desktop?"]);
    expect(stored.order).toHaveLength(6);
  });

  describe("a message that a page and an export spell quite differently", () => {
    const MORE = ["And in tests?", "Mock the store, and never log the token."];
    const shown = page([ASK, "Created a diagram", ...SAID.slice(2), ...MORE]);

    test.each([
      ["captured first", () => see(shown, exported([...SAID, ...MORE]))],
      ["imported first", () => see(exported([...SAID, ...MORE]), shown)],
    ])("doubles nothing, when %s", async (_, store) => {
      await store();
      const stored = await chat();
      expect([stored.order.length, stored.leaves().length]).toEqual([6, 1]);
    });

    test("is a branch when the chat goes on differently", async () => {
      await see(shown, exported([...SAID.slice(0, 3), "Android has the Keystore for that.", ...MORE]));
      expect((await chat()).leaves()).toHaveLength(2);
    });
  });

  test("an edit of one character in the first prompt is a branch", async () => {
    await see(page(["Is x > 1?", "Yes."]), page(["Is x < 1?", "No."]));
    const stored = await chat();
    expect(stored.leaves().map((leaf) => texts(stored.branch(leaf)))).toEqual([
      ["Is x > 1?", "Yes."],
      ["Is x < 1?", "No."],
    ]);
  });

  test("an edit keeps its own reply, though that has the same words as before", async () => {
    await see(page(["Rename it to a", "Done."]), page(["Rename it to b", "Done."]));
    const stored = await chat();
    expect(stored.leaves().map((leaf) => texts(stored.branch(leaf)))).toEqual([
      ["Rename it to a", "Done."],
      ["Rename it to b", "Done."],
    ]);
  });

  test("an edit on a site that reuses the ids of its turns leaves the old branch whole", async () => {
    const turns = (...said) => page(said.map((text, index) => ({ text, id: `turn-${index}`, idIsSure: false })));
    await see(turns("Rename it to a", "Done."), turns("Rename it to b", "Done."));
    const stored = await chat();
    expect(texts(stored.branch())).toEqual(["Rename it to b", "Done."]);
    expect(stored.order).toHaveLength(4);
  });

  test("a regenerated reply is a branch, and going back to the first adds nothing", async () => {
    await see(page([ASK, REPLY]), page([ASK, live("In memory only.", NOW)]));
    expect(texts((await chat()).branch())).toEqual([ASK, "In memory only."]);
    expect((await see(page([ASK, REPLY]))).added).toBe(0);
    expect(texts((await chat()).branch())).toEqual([ASK, REPLY]);
  });

  test("an export older than the last visit does not move the chat back", async () => {
    await see(page(SAID), exported([ASK, REPLY]));
    expect(texts((await chat()).branch())).toEqual(SAID);
  });

  test("distinct ids are distinct events, even with equal text", async () => {
    await see(exported([ASK, "Yes."]), exported([ASK, { id: "again", text: "Yes." }]));
    expect((await chat()).leaves()).toHaveLength(2);
  });
});

describe("a partial chat", () => {
  test("says so until its start has been seen", async () => {
    await see(page(SAID.slice(2), { from: 2 }));
    expect((await chat()).isPartial()).toBe(true);
    await see(page(SAID.slice(0, 3), { isAtEnd: false }));
    expect((await chat()).isPartial()).toBe(false);
  });

  test("with a hole in the middle reads in order", async () => {
    await see(page(["Last question", "Last answer"], { from: 8 }), page([ASK, REPLY], { isAtEnd: false }));
    const stored = await chat();
    expect(texts(stored.branch())).toEqual([ASK, REPLY, "Last question", "Last answer"]);
    expect(stored.isPartial()).toBe(true);
  });

  test("loses nothing when messages leave the page", async () => {
    await see(page(SAID), page([ASK]));
    expect(texts((await chat()).branch())).toEqual(SAID);
  });
});

describe("time", () => {
  test("an old chat that is merely opened is older than what was said today", async () => {
    await changeSettings(() => ({ startedAt: NOW - 60 * MINUTE }));
    await see(page([live("Moving to Postgres", NOW - MINUTE)], { container: "today" }), page(["Use SQLite"]));
    expect((await listing()).map(({ text, atIsEstimated }) => [text, atIsEstimated])).toEqual([
      ["Use SQLite", true],
      ["Moving to Postgres", true],
    ]);
  });

  test("an export brings the true time, and when it was seen is kept apart", async () => {
    await see(page([live(ASK, NOW)]));
    await intake([exported([ASK])], NOW + 60 * MINUTE);
    expect((await chat()).order).toMatchObject([{ at: MARCH, seenAt: NOW, timing: "source" }]);
  });
});

describe("text", () => {
  test("is not changed by importing other words under the same id", async () => {
    await see(exported([ASK, REPLY]), exported(["Something else", `${REPLY} And more.`]));
    expect(texts((await chat()).order)).toEqual([ASK, REPLY]);
  });

  test("that a page and an export spell differently is one message, as first stored", async () => {
    await see(page([ASK, REPLY]), exported([ASK, REPLY.replace("httpOnly", "**[httpOnly](https://example.com)**")]));
    expect((await chat()).order).toMatchObject([{ id: "id-0" }, { id: "id-1", text: REPLY }]);
  });

  test("of a reply that a page cut short is completed, and never shortened again", async () => {
    const cut = page([ASK, REPLY.slice(0, 40)]);
    await see(cut, page([ASK, REPLY]), cut);
    expect(texts((await chat()).order)).toEqual([ASK, REPLY]);
  });

  test("is redacted before storage, in the title and address too", async () => {
    const key = `ghp_${"a1B2c3".repeat(6)}`;
    await see(page([`Use ${key}`], { title: `About ${key}`, url: `https://example.com/?t=${key}` }));
    expect(await everythingStored()).not.toContain("a1B2c3");
  });

  test("of a packet is never stored, and only the user carries its thread", async () => {
    const packet = wrap("t1", "Goal:\n- Ship the login page");
    await see(page([`${packet}\nGo on.`, `You wrote:\n${packet}`]));
    expect((await chat()).order.map(({ text, carried }) => [text, carried])).toEqual([
      ["Go on.", "t1"],
      ["You wrote:", undefined],
    ]);
    expect(await everythingStored()).not.toContain("login page");
  });

  test("of a packet sent alone leaves its reply to carry the thread", async () => {
    await see(page([wrap("t1", "Goal:\n- Ship it"), "Understood."]));
    expect((await chat()).order).toMatchObject([{ text: "Understood.", carried: "t1", parent: "root" }]);
  });
});

describe("a chat with a provisional id", () => {
  const begun = [live(ASK, NOW), live(REPLY, NOW + 1000)];
  const provisional = (messages, container = "local:1") => page(messages, { container, isProvisional: true });
  const containers = async () => (await listing()).map((event) => event.container);

  test("takes its lasting id when the site gives one", async () => {
    await see(provisional(begun.slice(0, 1)), page(begun));
    expect(await containers()).toEqual(["chat", "chat"]);
  });

  test.each([
    ["opened again", page(SAID)],
    ["imported", exported(SAID)],
  ])("whose tab closed early is recognised when %s", async (_, later) => {
    await see(provisional(begun), later);
    expect(await containers()).toEqual(["chat", "chat", "chat", "chat"]);
  });

  test("is joined with what a second tab stored under the lasting id", async () => {
    await see(provisional(begun.slice(0, 1)), page([ASK, REPLY]), page(begun));
    expect(texts(await listing())).toEqual([ASK, REPLY]);
    expect(await db.containers.count()).toBe(1);
  });

  test("is not mistaken for another that opens with the same greeting", async () => {
    const greeting = (at) => [live("hi", at), live("Hello! How can I help?", at + 1000)];
    await see(provisional(greeting(NOW)), provisional(greeting(NOW + MINUTE), "local:2"));
    expect(await db.containers.count()).toBe(2);
  });
});

test("the same id on two sites is two chats", async () => {
  await see(page(SAID), page(SAID, { source: "claude" }));
  expect(await listing()).toHaveLength(8);
});

test("two tabs that report at once store one copy", async () => {
  await Promise.all([see(page(SAID)), see(page(SAID))]);
  expect(texts(await listing())).toEqual(SAID);
});
