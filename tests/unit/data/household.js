import { settleCrystals } from "@/lib/crystals/pipeline";
import { editCrystal } from "@/lib/crystals/review";
import { db } from "@/lib/store/database";
import { keepFile } from "@/lib/store/intake/keep";
import { changeSettings } from "@/lib/store/settings";
import { writingId } from "@/lib/store/writings";
import { correctStatement } from "@/lib/threads/corrections/correct-statement";
import { mergeThreads, renameThread, setPrivate } from "@/lib/threads/corrections/correct-thread";
import { forget } from "@/lib/threads/forget";
import { MARCH } from "../../support/log";
import { forget as forgetChat, HOUR, keysOf, say, setDesk, shown, threadOf } from "../corrections/desk";
import { THREE, take } from "../crystals/sourdough";

export const PHOTO = new Uint8Array([137, 80, 0, 255, 254]);
export const GIFT = ["Find a surprise present for the harbour master's retirement.", "A brass barometer would suit."];

/** A store with one of everything that a backup holds. `tests/fixtures/backup-1.zip` was made from it. */
export async function setHousehold() {
  const threads = await setDesk();
  await say("gift", GIFT, { at: MARCH + 30 * HOUR });
  await forgetChat("gift");
  await forget({ kind: "event", event: (await keysOf("garden4"))[0] });
  await say("shed", ["物置の屋根を直したい。", "波板を使いましょう。"], { at: MARCH + 40 * HOUR });
  const shed = await threadOf("shed1");
  await mergeThreads(shed, threads.garden);
  await renameThread(threads.garden, "Allotment");
  await setPrivate(threads.clinic, true);
  await correctStatement(await shown(threads.tides, "Postgres"), {
    text: "Postgres 17 holds the readings.",
    isPinned: true,
  });
  await keepFile(new File([PHOTO], "plot.png", { type: "image/png" }), threads.garden);
  await changeSettings(() => ({ packetSize: "large", pausedSites: ["youtube"] }));

  const [crystal] = await take(...THREE);
  await editCrystal(crystal.id, { body: `${crystal.body}\n\nMine lives on the fridge.` });
  const { title, body, sources, events } = crystal;
  const memories = await db.memories.bulkGet(sources.flatMap((source) => source.memories));
  const article = { title, body, sources, model: "scribe" };
  await db.writings.put({ id: writingId(memories), cites: events, model: "scribe", article, retyped: [] });
  const [first, second, third] = await db.events.bulkGet(await keysOf("tides1", "tides2", "tides3"));
  const statements = [
    { list: "next", text: "Convert the archive files.", quote: "We'll go with Parquet for the archive files." },
  ];
  await db.readings.put({
    event: third.key,
    container: third.container,
    cites: [second.key],
    model: "scribe",
    statements,
    closings: [],
  });
  await db.boundaries.put({ container: first.container, covered: [first.key, second.key] });
  await db.threads.update(threads.tides, { staleIn: 0 });
  await settleCrystals();
  return { ...threads, shed };
}
