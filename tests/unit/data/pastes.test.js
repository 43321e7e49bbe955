import { afterEach, expect, test, vi } from "vitest";
import { settleCrystals } from "@/lib/crystals/pipeline";
import { confirmCrystal } from "@/lib/crystals/review";
import { PasteReports } from "@/lib/handoff/paste-reports";
import { packetFor } from "@/lib/handoff/plan";
import { recordPaste, updatePaste } from "@/lib/handoff/record-paste";
import { changeDataSettings } from "@/lib/store/data-settings";
import { db, write } from "@/lib/store/database";
import { intake } from "@/lib/store/intake/intake";
import { findContainer } from "@/lib/store/log";
import { addPaste, MOST_PASTES, readPastes } from "@/lib/store/pastes";
import { backup } from "@/lib/threads/backup";
import { splitThread } from "@/lib/threads/corrections/correct-thread";
import { applyRetention, forget } from "@/lib/threads/forget";
import { emptyStore, everythingStored, MARCH, MINUTE } from "../../support/log";
import { keysOf, setDesk } from "../corrections/desk";
import { stored, THREE, take, threadOf } from "../crystals/sourdough";
import { begin, filesIn, seen } from "./histories";

afterEach(() => vi.restoreAllMocks());

async function reportOf(thread, fields) {
  const { text, size } = await packetFor(thread);
  const packet = { thread, size, isAutomatic: true };
  return { id: crypto.randomUUID(), since: Date.now() - 1, packet, characters: text.length, text, ...fields };
}
const paste = async (thread, fields) => recordPaste("gemini", await reportOf(thread, fields));
const output = (text) => recordPaste("gemini", { id: crypto.randomUUID(), since: Date.now(), characters: 9, text });
const forgetChat = async (id) => forget({ kind: "container", container: (await findContainer("claude", id)).key });

test.each([
  ["an event", async () => forget({ kind: "event", event: (await keysOf("tides3"))[0] })],
  ["its chat", () => forgetChat("tides")],
  ["its thread", (thread) => forget({ kind: "thread", thread })],
  ["a range", () => forget({ kind: "range", from: MARCH, to: MARCH + 5 * MINUTE })],
  [
    "retention",
    async () => {
      await changeDataSettings({ keepsDays: 30 });
      vi.spyOn(Date, "now").mockReturnValue(MARCH + (30 * 24 + 1) * 60 * MINUTE);
      await applyRetention();
    },
  ],
])("a paste and any command's output lose their words with %s, and another thread's paste does not", async (_, act) => {
  const { tides, garden } = await setDesk();
  await paste(garden);
  await paste(tides);
  await output("Overview: Postgres for the station readings");
  expect((await readPastes(9)).map(({ text }) => /Postgres|larch/.exec(text)?.[0])).toEqual([
    "Postgres",
    "Postgres",
    "larch",
  ]);
  await act(tides);
  expect(await everythingStored()).not.toContain("Postgres");
  expect(await readPastes(9)).toMatchObject([
    { lacks: "forgotten" },
    { lacks: "forgotten", source: "gemini", packet: { thread: tides } },
    { text: expect.stringContaining("larch") },
  ]);
});

test("forgetting the only site that there is erases what was pasted from it elsewhere", async () => {
  await paste((await setDesk()).tides, { chat: "next" });
  await forget({ kind: "site", source: "claude" });
  expect(await everythingStored()).not.toContain("Postgres");
  expect(await readPastes(9)).toMatchObject([{ lacks: "forgotten", source: "gemini" }]);
});

test.each([
  { kind: "everything" },
  { kind: "site", source: "gemini" },
  { kind: "range", from: Date.now() - MINUTE, to: Date.now() + 60 * MINUTE },
])("forgetting by $kind takes the pastes that were made there and then", async (target) => {
  await paste((await setDesk()).tides);
  await forget(target);
  expect(await readPastes(9)).toEqual([]);
});

test("a paste goes with the chat that it went into", async () => {
  await recordPaste("claude", await reportOf((await setDesk()).tides, { chat: "garden" }));
  await forgetChat("garden");
  expect(await readPastes(9)).toEqual([]);
});

test("a paste loses the words of a crystal whose source in another thread is forgotten", async () => {
  await emptyStore();
  const [crystal] = await take(...THREE);
  await splitThread([(await stored("video")).key]);
  await confirmCrystal(crystal.id);
  await settleCrystals();
  expect(await threadOf("tip")).not.toBe(await threadOf("video"));
  await paste(await threadOf("tip"));
  expect(await readPastes(9)).toMatchObject([
    { text: expect.stringContaining("6 hours"), drawsOn: expect.not.arrayContaining(["*"]) },
  ]);
  await forget({ kind: "event", event: (await stored("video")).key });
  expect(JSON.stringify(await readPastes(9))).not.toContain("6 hours");
});

test("a packet that was read before something was forgotten, and pasted after, is recorded without its words", async () => {
  const report = await reportOf((await setDesk()).tides);
  await forget({ kind: "event", event: (await keysOf("tides3"))[0] });
  await settleCrystals();
  await recordPaste("gemini", report);
  expect(await everythingStored()).not.toContain("Postgres");
  expect(await readPastes(9)).toMatchObject([{ lacks: "forgotten", characters: report.text.length }]);
});

test("a paste is found when the messages that it quoted have moved to another chat", async () => {
  const chat = { index: 0, source: "claude", topic: "tide table export", length: 4 };
  await begin([
    { ...seen(chat, "transcript"), isLoose: true },
    seen({ ...chat, index: 1, topic: "raised garden beds" }, "export"),
  ]);
  const { key, container } = await db.events.get(1);
  await paste((await db.placements.get(key)).thread);
  await intake([seen(chat, "export")]);
  expect((await db.events.get(key)).container).not.toBe(container);
  await forget({ kind: "event", event: key });
  expect(await readPastes(9)).toMatchObject([{ lacks: "forgotten" }]);
});

test("a report counts once, only its own site can change it, and no backup holds it", async () => {
  const report = await reportOf((await setDesk()).tides);
  for (const _ of [1, 2]) await recordPaste("gemini", report);
  await updatePaste("claude", { id: report.id, end: "withdrawn" });
  await updatePaste("gemini", { id: report.id, end: "undone" });
  expect(await readPastes(9)).toMatchObject([{ end: "undone", text: report.text }]);
  expect(JSON.stringify(await filesIn(await backup()))).not.toContain("Baton packet");
});

test("only the latest pastes are kept", async () => {
  await emptyStore();
  const row = (at) => ({ id: `p${at}`, at, source: "gemini", characters: 1, drawsOn: [] });
  await db.pastes.bulkAdd(Array.from({ length: MOST_PASTES }, (_, at) => row(at)));
  await write(() => addPaste(row(MOST_PASTES)));
  const all = await readPastes(2 * MOST_PASTES);
  expect([all.length, all[0].at, all.at(-1).at]).toEqual([MOST_PASTES, MOST_PASTES, 1]);
});

test("a page reports a repeated paste once, then its chat's lasting id, and no text of a terminal or id of a temporary chat", async () => {
  const told = [];
  const tell = async (message) => told.push(structuredClone(message));
  let state = { startedAt: 1, chatIds: ["local:1"], hasMessages: false };
  const reports = new PasteReports({ record: tell, update: tell }, () => state);
  for (const _ of [1, 2]) reports.packet({ thread: { id: "t" }, size: "small", text: "words" }, true);
  await vi.waitFor(() => expect(told).toHaveLength(1));
  reports.follow({ ...state, chatIds: ["local:1", "lasting"], hasMessages: true });
  state = { startedAt: 2, chatIds: ["other"], hasMessages: true, isTemporary: true };
  reports.follow(state);
  reports.output("a mounted file", "terminal");
  await vi.waitFor(() =>
    expect(told).toMatchObject([
      { chat: "local:1", text: "words" },
      { id: told[0].id, chat: "lasting" },
      { chat: undefined, text: undefined, characters: 14 },
    ]),
  );
});
