import { beforeEach, expect, test } from "vitest";
import { noteLimit, noteRequest } from "@/lib/handoff/note-occasion";
import { choicesFor, packetFor, planFor } from "@/lib/handoff/plan";
import { db, putMeta, write } from "@/lib/store/database";
import { intake } from "@/lib/store/intake/intake";
import { keepFile } from "@/lib/store/intake/keep";
import { requeueThreads } from "@/lib/store/jobs";
import { LANES } from "@/lib/store/rows";
import { changeSettings } from "@/lib/store/settings";
import { correctedLists } from "@/lib/threads/corrections/apply";
import { moveEvents, setFinished, setPrivate, splitThread } from "@/lib/threads/corrections/correct-thread";
import { settle } from "@/lib/threads/pipeline";
import { threadLog } from "@/lib/threads/thread-log";
import { AllRecords } from "@/lib/vfs/all-records";
import { recordsIn } from "@/lib/vfs/records-in";
import { Sysfs } from "@/lib/vfs/sysfs";
import { live, page } from "../../support/log";
import { CHATS, keysOf, metadataOf, read, rebuild, say, setDesk, threadOf } from "./desk";

const SECRET = /zolpidem|insomnia|about.the.clinic/i;
const DRAFT = "Zolpidem dosage for insomnia";
const forModel = () => recordsIn({ level: "everything", reader: "model" });

let tides, garden, clinic;
beforeEach(async () => {
  ({ tides, garden, clinic } = await setDesk());
  await changeSettings(() => ({ startedAt: 1 }));
  await putMeta("lastSent", { at: Date.now(), source: "claude", event: (await keysOf("clinic3"))[0] });
});

/** The name and the text of everything under a path. */
async function everything(tree, path = "/sys/fs/baton") {
  const { node } = await tree.resolve(path, { followLast: false });
  if (node.type !== "folder") return `${path}\n${node.type === "file" ? await tree.read(path) : node.target}`;
  const names = [...(await tree.list(path)).keys()];
  return [path, ...(await Promise.all(names.map((name) => everything(tree, `${path}/${name}`))))].join("\n");
}

const broughtUp = async () => ({
  pasted: (await planFor("chatgpt")).automatic?.thread.id === clinic,
  inChip: (await choicesFor(DRAFT)).some(({ id }) => id === clinic),
  byShortcut: (await packetFor()).thread.id === clinic,
  inOverview: (await new AllRecords().activeThreads()).some(({ id }) => id === clinic),
  atLimit: (await noteLimit("claude", "clinic", false))?.id === clinic,
});

test.each([
  ["private", setPrivate],
  ["finished", setFinished],
])("a %s thread is never brought up by Baton, but goes where the user sends it", async (_, mark) => {
  await intake([page(CHATS.clinic, { source: "claude", container: "clinic" })]);
  expect(Object.values(await broughtUp())).not.toContain(false);
  await mark(clinic, true);
  expect(Object.values(await broughtUp())).not.toContain(true);
  await noteRequest("chatgpt", clinic);
  expect((await planFor("chatgpt")).automatic.text).toMatch(SECRET);
});

test("a text never chooses a private thread, though the user's own shell can read it", async () => {
  expect((await new AllRecords().threadAbout(DRAFT)).thread.id).toBe(clinic);
  await setPrivate(clinic, true);
  expect(await new AllRecords().threadAbout(DRAFT)).toBeUndefined();
  expect(await read(`threads/${clinic}/packet.md`)).toMatch(SECRET);
});

test("the tree without private threads has nothing of one, even from a chat that is half private", async () => {
  await say("clinic", ["Is larch safe for vegetables?", "Untreated larch is safe."], { from: 5 });
  if ((await threadOf("clinic5")) !== garden) await moveEvents(await keysOf("clinic5", "clinic6"), garden);
  await keepFile(new File(["Zolpidem, 5 mg"], "insomnia.txt"), clinic);
  await putMeta("currentChat", JSON.stringify(["claude", "clinic"]));
  await settle();
  expect(await read(`threads/${garden}/packet.md`)).toMatch(SECRET);

  await setPrivate(clinic, true);
  const seen = await everything(new Sysfs(forModel()));
  expect(seen).toContain("content-md/0002-assistant-clinic6.md\nUntreated larch is safe.");
  expect(seen).not.toMatch(SECRET);
  expect(seen).not.toContain(clinic);
  await expect(read(`threads/${clinic}/packet.md`, forModel())).rejects.toThrow(/ENOENT/);
  await rebuild();
  expect(await everything(new Sysfs(forModel()))).not.toMatch(SECRET);
});

test("a statement that quotes a private reply is left out of another thread", async () => {
  await moveEvents(await keysOf("clinic3"), tides);
  const evidence = ["clinic3", "clinic2"].map((id) => ({ source: "claude", container: "clinic", id }));
  const lists = { ...(await db.states.get(tides)).lists, decided: [{ text: CHATS.clinic[1], by: "user", evidence }] };
  const decided = async () => (await correctedLists(await threadLog(tides), lists)).decided;
  expect(await decided()).toHaveLength(1);
  await setPrivate(clinic, true);
  expect(await decided()).toEqual([]);
});

test("what is split from a private thread is private, and is not joined to it again", async () => {
  await setPrivate(clinic, true);
  const { thread } = await splitThread(await keysOf("clinic3", "clinic4"));
  await say("clinic", CHATS.clinic.slice(0, 1), { from: 5 });
  await rebuild();
  expect(await metadataOf(thread)).toMatchObject({ id: thread, private: true });
  expect(await metadataOf(clinic)).toMatchObject({ id: clinic, private: true });
});

test("a message sent in a private chat in the middle of a rebuild is not pasted", async () => {
  await setPrivate(clinic, true);
  await write(() => requeueThreads([tides, garden, clinic], LANES.history));
  const earlier = CHATS.clinic.map((text, index) => ({ id: `clinic${index + 1}`, text }));
  const sent = live("Is it habit-forming?", Date.now(), { id: "clinic5" });
  await intake([page([...earlier, sent], { source: "claude", container: "clinic" })]);
  expect((await planFor("chatgpt")).automatic).toBeUndefined();
  await settle();
  expect(await threadOf("clinic5")).toBe(clinic);
});
