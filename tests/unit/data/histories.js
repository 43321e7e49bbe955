import { BlobReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import fc from "fast-check";
import { settleCrystals } from "@/lib/crystals/pipeline";
import { db } from "@/lib/store/database";
import { intake } from "@/lib/store/intake/intake";
import { importFile } from "@/lib/threads/import/import-file";
import { Sysfs } from "@/lib/vfs/sysfs";
import { zipOf } from "../../support/archives";
import { emptyStore, everythingStored, exported, listing, MARCH, MINUTE, page } from "../../support/log";

const TOPICS = ["tide table export", "raised garden beds", "insomnia appointment", "潮汐表の書き出し"];
export const HOUR = 60 * MINUTE;

/** A word that is in one message and nowhere else. */
export const markOf = (chat, place) => `zq${"abcd"[chat]}${"klmnop"[place]}vox`;
export const marksIn = (text) => [...new Set(text.match(/zq[a-d][k-p]vox/g))].sort();

const textOf = ({ index, topic }, place) =>
  place % 2
    ? `You could use ${markOf(index, place)} for the ${topic}, since it keeps the whole of it simple.`
    : `We'll go with ${markOf(index, place)} for the ${topic}.`;

/** The ways in which one chat can reach Baton. */
export const WAYS = ["export", "page", "pageWithoutIds", "transcript"];

export function seen(chat, way, length = chat.length) {
  const { index, source } = chat;
  const texts = Array.from({ length }, (_, place) => textOf(chat, place));
  const fields = { source, container: `chat${index}` };
  const named = texts.map((text, place) => ({ text, id: `n${place}` }));
  const time = (place) => ({ at: MARCH + index * 5 * HOUR + place * MINUTE, timing: "source" });
  if (way === "export")
    return exported(
      named.map((one, place) => ({ ...one, time: time(place) })),
      fields,
    );
  if (way === "transcript") return page(texts, { source, container: `t${index}`, origin: "file", isProvisional: true });
  return page(way === "page" ? named : texts, fields);
}

export const way = fc.constantFrom(...WAYS);

export const chats = fc
  .array(
    fc.record({
      source: fc.constantFrom("claude", "gemini"),
      topic: fc.constantFrom(...TOPICS),
      length: fc.constantFrom(2, 4, 6),
      way,
    }),
    { minLength: 2, maxLength: 3 },
  )
  .map((all) => all.map((chat, index) => ({ ...chat, index })));

export async function begin(observations) {
  await emptyStore();
  for (const observation of observations) await intake([observation]);
  await settleCrystals();
}

export async function restore(file, options) {
  const report = await importFile(file, options);
  await settleCrystals();
  return report;
}

export const storedMarks = async () => marksIn(await everythingStored());
export const loggedMarks = async () => (await listing()).flatMap(({ text }) => marksIn(text)).sort();

/** All that a user can see of the store. */
export async function view() {
  const read = (path) => new Sysfs().read(`/sys/fs/baton/${path}`);
  const [threads, crystals] = [await db.threads.toArray(), await db.crystals.toCollection().primaryKeys()];
  return {
    events: await listing(),
    threads: threads.map(({ id, title, isPrivate, isFinished }) => ({ id, title, isPrivate, isFinished })),
    states: await Promise.all(threads.map(({ id }) => read(`threads/${id}/state.json`))),
    crystals: await Promise.all(crystals.map(async (id) => [id, await read(`crystals/${id}/crystal.json`)])),
  };
}

export async function filesIn(zip) {
  const entries = await new ZipReader(new BlobReader(zip)).getEntries();
  const read = async (entry) => [entry.filename, Buffer.from(await entry.getData(new Uint8ArrayWriter())).toString()];
  return Object.fromEntries(await Promise.all(entries.map(read)));
}

export async function edited(zip, name, change) {
  const files = await filesIn(zip);
  return new File([await zipOf({ ...files, [name]: change(files[name]) })], "edited.zip");
}
