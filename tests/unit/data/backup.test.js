import { readFileSync } from "node:fs";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { memoriesUnder } from "@/lib/crystals/model/brief";
import { writingOn } from "@/lib/crystals/model/writings";
import { settleCrystals } from "@/lib/crystals/pipeline";
import { dismissCrystal } from "@/lib/crystals/review";
import { grant, grantGlobally, readGrants } from "@/lib/store/access";
import { changeDataSettings, readDataSettings } from "@/lib/store/data-settings";
import { db, putMeta, readMeta } from "@/lib/store/database";
import { intake } from "@/lib/store/intake/intake";
import { changeSettings, readSettings } from "@/lib/store/settings";
import { noteCommand, openTab } from "@/lib/store/terminal-tabs";
import { backup } from "@/lib/threads/backup";
import { mergeThreads, renameThread, setPrivate } from "@/lib/threads/corrections/correct-thread";
import { forget } from "@/lib/threads/forget";
import { importFile } from "@/lib/threads/import/import-file";
import { findThread } from "@/lib/threads/lookup";
import { chat, emptyStore, everythingStored, listing, live, MARCH, page, texts } from "../../support/log";
import { CHATS, forget as forgetChat, keysOf, say, setDesk, textsIn, threadOf } from "../corrections/desk";
import { OBJECTION, POST, stored, THREE, take } from "../crystals/sourdough";
import { begin, chats, edited, filesIn, loggedMarks, markOf, restore, seen, view, way } from "./histories";
import { GIFT, PHOTO, setHousehold } from "./household";

const RUNS = Number(process.env.RUNS ?? 2);
const FIXTURE = new URL("../../fixtures/backup-1.zip", import.meta.url);

const isPrivate = async (id) => (await db.threads.get(await threadOf(id))).isPrivate === true;

let household, whole;
beforeAll(async () => {
  await setHousehold();
  [household, whole] = [await backup(), await view()];
});

test("an empty store gets the same events, threads, states and crystals, and a second restore changes nothing", async () => {
  await emptyStore();
  expect(await restore(household)).toMatchObject({ added: whole.events.length, known: 0, withheld: 0 });
  expect(await view()).toEqual(whole);
  const before = await everythingStored();
  expect(await restore(household)).toMatchObject({ added: 0, known: whole.events.length });
  expect(await everythingStored()).toBe(before);
});

test("a backup of format 1 opens with all that it holds, also where its events get other keys", async () => {
  await emptyStore();
  await say("bike", ["Fix the bicycle's rear brake.", "Replace the pads.", "Which pads?"]);
  await restore(new File([readFileSync(FIXTURE)], "backup-1.zip"));
  expect(await listing()).toHaveLength(20);
  expect(await db.threads.get(await threadOf("shed1"))).toMatchObject({
    id: await threadOf("garden1"),
    title: "Allotment",
  });
  const { from } = await db.corrections.filter(({ kind }) => kind === "merge").first();
  expect((await findThread(from)).title).toBe("Allotment");
  expect(await isPrivate("clinic1")).toBe(true);
  expect(await textsIn(await threadOf("tides1"), "decided")).toContain("Postgres 17 holds the readings.");
  expect(await readSettings()).toMatchObject({ packetSize: "large", pausedSites: ["youtube"] });

  const [{ data }] = await db.objects.toArray();
  expect([data.type, new Uint8Array(await data.arrayBuffer())]).toEqual(["image/png", PHOTO]);
  const [crystal] = await db.crystals.toArray();
  expect(crystal).toMatchObject({ status: "confirmed", doubts: [], body: expect.stringContaining("on the fridge") });
  expect((await writingOn(await memoriesUnder(crystal))).article.sources).toEqual(crystal.sources);
  const [first, second, third] = await keysOf("tides1", "tides2", "tides3");
  expect(await db.readings.toArray()).toMatchObject([{ event: third, cites: [second] }]);
  expect(await db.boundaries.toArray()).toMatchObject([{ covered: [first, second] }]);

  await say("gift", GIFT);
  await say("garden", CHATS.garden, { at: MARCH });
  expect(await everythingStored()).not.toMatch(/barometer|lasts for years/);
});

test("any history comes back the same", () =>
  fc.assert(
    fc.asyncProperty(chats, fc.subarray(["rename", "private", "merge", "forget"]), async (all, acts) => {
      await begin(all.map((one) => seen(one, one.way)));
      const [first, second] = await db.threads.toCollection().primaryKeys();
      if (acts.includes("rename")) await renameThread(first, "Mine");
      if (acts.includes("private")) await setPrivate(first, true);
      if (acts.includes("merge") && second) await mergeThreads(first, second);
      if (acts.includes("forget")) await forget({ kind: "event", event: 2 });
      await settleCrystals();
      const [file, before] = [await backup(), await view()];
      await restore(file);
      expect(await view()).toEqual(before);
      await emptyStore();
      await restore(file);
      expect(await view()).toEqual(before);
    }),
    { numRuns: RUNS },
  ));

test("two machines that met the same chats in different ways merge without copies", () =>
  fc.assert(
    fc.asyncProperty(chats, way, fc.constantFrom(2, 4, 6), async (all, here, length) => {
      await begin(all.map((one) => seen(one, one.way)));
      const file = await backup();
      await begin(all.map((one) => seen(one, here, length)));
      await restore(file);
      const marks = all.flatMap((one) =>
        Array.from({ length: Math.max(one.length, length) }, (_, at) => markOf(one.index, at)),
      );
      expect(await loggedMarks()).toEqual(marks);
      expect(await db.containers.count()).toBe(all.length);
      const before = await view();
      expect((await restore(file)).added).toBe(0);
      expect(await view()).toEqual(before);
    }),
    { numRuns: RUNS },
  ));

test("a chat that had no lasting id on one machine is the same chat on the other", async () => {
  const opening = [
    live("Plan the Kyoto trip for the first week of April, by train", MARCH),
    "Take the early train from Tokyo, and book the seats on the side of Mount Fuji.",
  ];
  const [early, late] = [page(opening, { container: "draft", isProvisional: true }), page([...opening, "And hotels?"])];
  for (const [there, here] of [
    [early, late],
    [late, early],
  ]) {
    await begin([there]);
    const file = await backup();
    await begin([here]);
    await restore(file);
    expect([await db.events.count(), texts((await chat()).branch()).length]).toEqual([3, 3]);
  }
});

test("what was forgotten where the backup was made stays here until the user forgets it too", async () => {
  await setDesk();
  await say("gift", GIFT, { at: MARCH });
  expect((await restore(household)).forgottenElsewhere).toBe(3);
  await restore(household);
  expect(await everythingStored()).toMatch(/barometer/);
  await forget({ kind: "elsewhere" });
  expect(await everythingStored()).not.toMatch(/barometer|lasts for years/);
  expect(await listing()).toHaveLength(whole.events.length);
});

test("forgetting one of two like messages costs the other nothing, whichever backup is restored", async () => {
  const again = "Please continue with the next step";
  await begin([page([again, "One", "Good", "Two"])]);
  const older = await backup();
  await intake([page([again, "One", "Good", "Two", again, "Three"])]);
  await forget({ kind: "event", event: 1 });
  const newer = await backup();
  await restore(older);
  expect(texts((await chat()).order)).toEqual(["Good", "Two", again, "Three"]);
  await emptyStore();
  await restore(newer);
  expect(texts((await chat()).order)).toEqual(["Good", "Two", again, "Three"]);
});

test("what was forgotten here comes back in no correction, reading, writing or crystal", async () => {
  await setDesk();
  await take(POST);
  await forgetChat("tides");
  await forget({ kind: "event", event: (await stored("post")).key });
  expect((await restore(household)).withheld).toBe(5);
  expect(await everythingStored()).not.toMatch(/postgres|parquet|chlorine/i);
  expect(await db.crystals.toArray()).toMatchObject([{ doubts: [{ kind: "forgotten" }], sources: [{}, {}] }]);
});

test("a stale crystal stays stale, and the later review wins", async () => {
  await emptyStore();
  await take(...THREE);
  const [{ doubts }] = await take(OBJECTION);
  const file = await backup();
  await setDesk();
  await restore(file);
  const [{ id, ...restored }] = await db.crystals.toArray();
  expect(restored.doubts).toEqual([{ kind: doubts[0].kind, event: (await stored("objection")).key }]);
  await restore(household);
  expect(await db.crystals.toArray()).toMatchObject([{ status: "confirmed" }]);
  await dismissCrystal(id);
  await restore(household);
  expect(await db.crystals.toArray()).toMatchObject([{ status: "dismissed" }]);
});

test.each([
  ["new here", emptyStore],
  ["public here", setDesk],
])("a private thread that is %s is private even if the restore stops after its first step", async (_, prepare) => {
  await prepare();
  const controller = new AbortController();
  const report = await restore(household, { signal: controller.signal, onProgress: () => controller.abort() });
  expect([report.stopped, await db.readings.count(), await isPrivate("clinic3")]).toEqual(["cancelled", 0, true]);
  await restore(household);
  expect((await view()).states.sort()).toEqual(whole.states.toSorted());
});

test("a thread that is private here stays so, with the rest of its chat, whatever the backup did with it", async () => {
  const there = await setDesk();
  await say("clinic", ["The dosage was doubled."], { from: 5 });
  await setPrivate(there.clinic, true);
  await setPrivate(there.clinic, false);
  await mergeThreads(there.clinic, there.garden);
  const file = await backup();
  await setPrivate((await setDesk()).clinic, true);
  await db.corrections.toCollection().modify({ at: 1 });
  await restore(file);
  expect([await isPrivate("clinic1"), await isPrivate("clinic5"), await isPrivate("garden1")]).toEqual([
    true,
    true,
    false,
  ]);
});

test("a backup holds no key, server or command, and gives no consent, access or retention", async () => {
  const { tides } = await setDesk();
  await db.secrets.put("hidden-key", "key");
  await putMeta("readingSetup", { address: "hidden-server" });
  await noteCommand(await openTab({ level: "everything" }, []), "echo hidden-command");
  await Promise.all([
    grantGlobally("everything"),
    grant("threads", [tides], "everything"),
    grant("chats", ["c"], "none"),
  ]);
  await Promise.all([
    changeSettings(() => ({ startedAt: 1, askedSites: ["grok"] })),
    changeDataSettings({ keepsDays: 30 }),
  ]);
  const file = await backup();
  expect(JSON.stringify(await filesIn(file))).not.toContain("hidden-");
  await emptyStore();
  await restore(await edited(file, "baton-backup.json", (text) => text.replace('"settings": {', '$&"startedAt": 1,')));
  const { startedAt, askedSites } = await readSettings();
  expect([startedAt, askedSites.includes("grok"), await readMeta("readingSetup"), await readDataSettings()]).toEqual([
    undefined,
    false,
    undefined,
    {},
  ]);
  expect(await readGrants()).toEqual({ global: "none", threads: {}, chats: { c: "none" } });
});

test("a secret that was written into a backup is redacted", async () => {
  const key = `ghp_${"a1B2".repeat(9)}`;
  let file = await edited(household, "log.jsonl", (text) =>
    text.replace("eight planks", key).replace("About the", key),
  );
  file = await edited(file, "corrections.jsonl", (text) => text.replace("Allotment", key));
  await emptyStore();
  await restore(await edited(file, "crystals.jsonl", (text) => text.replace("the fridge", key)));
  expect(await everythingStored()).toContain("Each raised bed needs [redacted]");
  expect(await everythingStored()).not.toContain(key);
});

async function flipped() {
  const bytes = Buffer.from(await household.arrayBuffer());
  bytes[bytes.indexOf(PHOTO) + 2] ^= 1;
  return new File([bytes], "flipped.zip");
}

test.each([
  [
    "is newer",
    () => edited(household, "baton-backup.json", () => '{"format":"baton-backup","version":2}'),
    "newer Baton",
  ],
  ["is cut short", () => new File([household.slice(0, -200)], "cut.zip"), "damaged"],
  ["has a flipped bit", flipped, "damaged"],
  ["lacks a line", () => edited(household, "tombstones.jsonl", (text) => text.replace(/.*\n/, "")), "damaged"],
  ["has a wrong row", () => edited(household, "crystals.jsonl", (text) => text.replace('"id":"', "$&../")), "damaged"],
])("a backup that %s is refused, and nothing changes", async (_, make, message) => {
  await emptyStore();
  const before = await everythingStored();
  await expect(importFile(await make())).rejects.toThrow(message);
  expect(await everythingStored()).toBe(before);
});

test("a backup tells how far it has come, in rising steps up to the whole", async () => {
  await take(...THREE);
  const shares = [];
  await backup((share) => shares.push(share));
  expect(shares).toEqual([...new Set(shares)].sort((a, b) => a - b));
  expect([shares.length > 2, shares[0] < 1, shares.at(-1)]).toEqual([true, true, 1]);
});
