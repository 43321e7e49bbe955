import { beforeEach, expect, test } from "vitest";
import { packetFor } from "@/lib/handoff/plan";
import { EventIndex } from "@/lib/search/event-index";
import { db } from "@/lib/store/database";
import { captureWork } from "@/lib/store/intake/capture-work";
import { intake } from "@/lib/store/intake/intake";
import { keepArticle, keepNote } from "@/lib/store/intake/keep";
import { changeSettings } from "@/lib/store/settings";
import { currentThread } from "@/lib/threads/lookup";
import { settle } from "@/lib/threads/pipeline";
import { weightOf } from "@/lib/threads/profiles/thread-profile";
import { forgetContainer } from "../../support/forget";

const LONG_AGO = Date.UTC(2024, 0, 1);
const GOAL = "I want to speed up the tide table export for the harbour office.";

async function chat(container, text) {
  const time = { at: Date.now(), timing: "witnessed" };
  const sightings = [{ ids: [container], idIsSure: true, kind: "message", actor: "user", text, time, parent: "root" }];
  await intake([{ origin: "page", source: "claude", container, title: container, sightings }]);
  await settle();
}

async function page(source, title, ...items) {
  await captureWork(source, { container: title, title, url: `https://example.com/${title}`, items });
  await settle();
}

const edit = (text) => ({
  kind: "page",
  actor: "user",
  isJustDone: true,
  id: crypto.randomUUID(),
  idIsUnique: true,
  text,
});
const read = (...blocks) => ({ kind: "page", actor: "other", blocks });
const texts = async () => (await db.events.toArray()).map((event) => event.text);
const state = async () => (await db.states.get((await currentThread()).id)).lists;

beforeEach(async () => {
  await db.delete({ disableAutoOpen: false });
  await changeSettings(() => ({ startedAt: Date.now() }));
  await chat("Tides", GOAL);
});

test("an old issue that is read joins the thread without taking its goal or title", async () => {
  await page(
    "github",
    "Slow tide table export",
    {
      id: "description",
      kind: "issue",
      actor: "other",
      at: LONG_AGO,
      text: "The harbour office's tide table export is slow.",
    },
    { id: "c1", kind: "comment", actor: "user", at: LONG_AGO + 1, text: "I want to say that mine is slow too." },
  );
  expect(await db.threads.toArray()).toMatchObject([{ title: "Tides", events: 3 }]);
  expect((await state()).goal.map((goal) => goal.text)).toEqual([GOAL]);
});

test("reading one's own old comments elsewhere does not change the current thread", async () => {
  const comments = ["Kitten photos are upside down.", "We'll go with EXIF rotation.", "Kittens upright now."];
  await page(
    "github",
    "Kittens",
    ...comments.map((text, index) => ({ id: `c${index}`, kind: "comment", actor: "user", at: LONG_AGO, text })),
  );
  expect((await currentThread()).title).toBe("Tides");
});

test("a packet pasted into a page or a note is not captured, then or when the page is read", async () => {
  const { text } = await packetFor();
  await page("notion", "Notes", edit(`Context:\n\n${text}`));
  await page("notion", "Notes", read(...text.split("\n").filter(Boolean)));
  await keepNote(text);
  expect(await texts()).toEqual([GOAL, "Context:"]);
});

test("ticking a to-do or mending a spelling decides nothing, and each tick is kept", async () => {
  const [ticked, unticked] = ["x", " "].map((mark) => `- [${mark}] We decided to drop the tide export replica`);
  for (const text of [
    ticked,
    unticked,
    ticked,
    "We'll go with Oracle for the tide export.\n\n> was: We'll go with Oracle for the tide exprt.",
  ])
    await page("notion", "Tide export", edit(text));
  expect(await db.threads.toArray()).toMatchObject([{ events: 5 }]);
  expect((await state()).decided).toEqual([]);
});

test("what is typed into a page during a pause is not read back later", async () => {
  await changeSettings(() => ({ isPaused: true }));
  await page("notion", "Diary", edit("My salary is a secret."));
  await changeSettings(() => ({ isPaused: false }));
  await page("notion", "Diary", read("Monday was wet. My salary is a secret.", "Tuesday was dry."));
  expect(await texts()).toEqual([GOAL, "Tuesday was dry."]);
});

test("a note put into one thread does not merge it with the thread that the note is about", async () => {
  const { id } = await currentThread();
  await chat("Tokens", "The JWT refresh token rotation logs everyone out of Keycloak.");
  await keepNote("Ask about JWT refresh token rotation in Keycloak.", id);
  await settle();
  expect(await db.threads.count()).toBe(2);
});

test("forgetting what joined two chats leaves each whole in a thread of its own", async () => {
  await chat("Tokens", "The JWT refresh token rotation logs everyone out of Keycloak.");
  // As though they had been merged under the id that the later chat gave its thread.
  const [tides, tokens] = (await db.placements.toArray()).map((row) => row.thread);
  await db.placements.toCollection().modify({ thread: tokens });
  await db.threads.delete(tides);
  await keepNote("A bridge.", tokens);
  await settle();
  await forgetContainer((await db.containers.filter((container) => container.source === "note").first()).key);
  await settle();
  const threads = await db.threads.toArray();
  expect(threads.map(({ title, profile }) => [title, weightOf(profile, "jwt") > 0]).sort()).toEqual([
    ["Tides", false],
    ["Tokens", true],
  ]);
});

test("a saved page is found by its title", async () => {
  await keepArticle({ url: "https://example.com/z", title: "Zanzibar explained", text: "An island off the coast." });
  expect(await new EventIndex().search("zanzibar", 5)).toHaveLength(1);
});
