import { beforeEach, expect, test } from "vitest";
import {
  acceptProposal,
  confirmCrystal,
  declineProposal,
  dismissCrystal,
  editCrystal,
  reopenCrystal,
} from "@/lib/crystals/review";
import { revised } from "@/lib/store/crystals";
import { db } from "@/lib/store/database";
import { setPrivate } from "@/lib/threads/corrections/correct-thread";
import { placeOfChat } from "@/lib/vfs/place";
import { recordsIn } from "@/lib/vfs/records-in";
import { everythingStored } from "../../support/log";
import { CHATS, forget, keysOf, read, setDesk } from "../corrections/desk";
import { shelve } from "./shelf";

const SOURCES = ["tides2", "clinic2", "garden2"];
const shown = async () => JSON.parse(await read("crystals/c1/crystal.json"));

let tides, clinic, crystal;
beforeEach(async () => {
  ({ tides, clinic } = await setDesk());
  crystal = await shelve(SOURCES);
});

async function propose(kind = "challenged") {
  const proposal = await shelve([...SOURCES, "garden4"], { id: "draft", title: "Things known better" });
  await db.crystals.delete("draft");
  const doubts = [{ kind, event: (await keysOf("garden4"))[0] }];
  const stale = revised({ ...(await db.crystals.get("c1")), doubts, proposal });
  await db.crystals.put(stale);
  return stale.revision;
}

test("a crystal is in the tree with its sources, each a link to its message", async () => {
  expect(await shown()).toMatchObject({ title: crystal.title, body: crystal.body, status: "unreviewed", stale: false });
  expect((await shown()).sources[1]).toMatchObject({ source: "claude", container: "clinic", id: "clinic2" });
  expect(await read("crystals/c1/sources/3-claude.md")).toBe(`${CHATS.garden[1]}\n`);
  expect(await read("crystals/c1/crystal.md")).toMatch(
    /^# Things worth knowing\n.*\n3\. Claude, About the garden, 2026/s,
  );
});

test("a dismissal is taken back to the status before it", async () => {
  await confirmCrystal("c1");
  await dismissCrystal("c1");
  await dismissCrystal("c1");
  expect((await shown()).status).toBe("dismissed");
  await reopenCrystal("c1");
  expect((await shown()).status).toBe("confirmed");
});

test("an edit confirms, and an empty one is refused with nothing lost", async () => {
  await expect(editCrystal("c1", { title: "New", body: " \n" })).rejects.toThrow("needs a title and a text");
  expect(await shown()).toMatchObject({ title: crystal.title, status: "unreviewed" });
  await editCrystal("c1", { title: "My\ntitle" });
  expect(await shown()).toMatchObject({ title: "My title", body: crystal.body, status: "confirmed", edited: true });
});

test("accepting a proposal takes its text and sources, and keeps the user's title", async () => {
  await editCrystal("c1", { title: "Mine" });
  const revision = await propose();
  expect(await shown()).toMatchObject({ stale: true, body: crystal.body });
  await expect(acceptProposal("c1", revision - 1)).rejects.toThrow("has changed since it was shown");
  await acceptProposal("c1", revision);
  expect(await shown()).toMatchObject({ title: "Mine", stale: false, body: expect.stringContaining("Larch lasts") });
  expect((await shown()).sources).toHaveLength(4);
});

test("declining a proposal keeps the text, and clears the flag", async () => {
  await declineProposal("c1", await propose());
  expect(await shown()).toMatchObject({ body: crystal.body, stale: false });
});

test("forgetting a source deletes an unreviewed crystal", async () => {
  await forget("clinic");
  expect(await db.crystals.get("c1")).toBeUndefined();
});

test("a reviewed crystal loses every word of a forgotten source, keeps the user's own, and is flagged", async () => {
  await editCrystal("c1", { body: `My note on rows[2]\n\n${crystal.body}\n\n\`\`\`\nplanks = 8 [2]\n\`\`\`` });
  await propose();
  await forget("clinic");
  expect(await everythingStored()).not.toMatch(/zolpidem/i);
  expect(await shown()).toMatchObject({
    stale: true,
    body: `My note on rows[2]\n\n## Part 1\n\n- ${CHATS.tides[1]} [1]\n\n## Part 3\n\n- ${CHATS.garden[1]} [2]\n\n\`\`\`\nplanks = 8 [2]\n\`\`\``,
  });
  expect(await read("crystals/c1/sources/2-claude.md")).toBe(`${CHATS.garden[1]}\n`);
});

test("only a confirmed crystal that stands uncontradicted goes into the packet of a thread that it bears on", async () => {
  const packet = () => read(`threads/${tides}/packet.md`);
  expect(await packet()).not.toContain(crystal.title);
  await confirmCrystal("c1");
  expect(await packet()).toContain(`- ${crystal.title}\n> Part 1:\n> - ${CHATS.tides[1]}\n`);
  const revision = await propose("challenged");
  expect(await packet()).not.toContain(crystal.title);
  await declineProposal("c1", revision);
  expect(await packet()).toContain(crystal.title);
  await setPrivate(clinic, true);
  expect(await packet()).not.toContain(crystal.title);
});

test("a crystal with no source in a thread bears on it only by its subject", async () => {
  const elsewhere = ["garden2", "garden4", "clinic2"];
  await shelve(elsewhere, { status: "confirmed" });
  await shelve(elsewhere, { id: "c2", status: "confirmed", title: "Tide table export" });
  const packet = await read(`threads/${tides}/packet.md`);
  expect(packet).toContain("- Tide table export\n> ");
  expect(packet).not.toContain(crystal.title);
});

test("a scope shows a crystal only if it holds every source", async () => {
  await shelve(["tides1", "tides2", "tides4"], { id: "c2" });
  const idsAt = async (level) =>
    (await recordsIn({ ...(await placeOfChat("claude", ["tides"])), level, reader: "model" }).crystals()).map(
      ({ id }) => id,
    );
  expect(await idsAt("everything")).toEqual(["c1", "c2"]);
  expect(await idsAt("thread")).toEqual(["c2"]);
  await setPrivate(clinic, true);
  expect(await idsAt("everything")).toEqual(["c2"]);
});
