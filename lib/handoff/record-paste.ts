import { bearingOn } from "../crystals/bearing";
import { containerName } from "../events/event";
import { redact } from "../events/redact";
import { db, readMeta, write } from "../store/database";
import { isBuried } from "../store/forgetting/tombstones";
import type { Paste } from "../store/paste";
import { ANYTHING, addPaste, withoutWords } from "../store/pastes";
import { accessAt } from "../vfs/access";
import { AllRecords } from "../vfs/all-records";
import { readPacket } from "../vfs/read-packet";
import type { Place } from "../vfs/scope";
import type { PasteReport, PasteUpdate } from "./paste-reports";

/** The containers behind a packet, if it is still what its thread gives. They are looked up after the paste, not before. */
async function sourcesOf({ packet, text }: PasteReport, chat: Place | undefined): Promise<string[] | undefined> {
  const records = new AllRecords();
  const thread = packet && (await records.thread(packet.thread));
  // A state that is behind may quote events that have left the thread.
  if (!packet || !thread || thread.staleIn !== undefined) return undefined;
  const homes = await records.containersOfThread(thread.id);
  const crystals = await bearingOn(thread, await records.crystals("confirmed"));
  const cited = await db.events.bulkGet(crystals.flatMap(({ events }) => events));
  const access = chat && (await accessAt({ ...chat, thread: thread.id }));
  if (text !== (await readPacket(thread.id, packet.size, access?.level))) return undefined;
  return [...new Set([...homes.map(({ key }) => key), ...cited.map((event) => event?.container ?? ANYTHING)])];
}

const nameOf = async (source: string, chat: string | undefined): Promise<string | undefined> =>
  chat === undefined || (await isBuried(source, chat)) ? undefined : containerName(source, chat);

/** Stores what a page of `source` reports. `place` is the one for which its packets are written. */
export async function recordPaste(source: string, report: PasteReport, place?: Place): Promise<void> {
  const { id, since, chat, packet, characters, text } = report;
  const [at, forgottenBefore] = [Date.now(), await readMeta("forgottenAt")];
  const sources = await sourcesOf(report, place).catch((error: unknown) => {
    console.debug("The packet could not be read again, so its sources stay unknown.", error);
    return undefined;
  });
  const content: Pick<Paste, "text" | "lacks" | "drawsOn"> =
    text === undefined ? { lacks: "terminal", drawsOn: [] } : { text: redact(text), drawsOn: sources ?? [ANYTHING] };
  await write(async () => {
    const paste = { id, at, source, chat: await nameOf(source, chat), packet, characters, ...content };
    // A page may hold a text from before something was forgotten, and paste it afterwards.
    const forgottenAt = await readMeta("forgottenAt");
    const isSafe = sources ? forgottenAt === forgottenBefore : (forgottenAt ?? -1) < since;
    await addPaste(isSafe || text === undefined ? paste : withoutWords(paste));
  });
}

/** A site can change only the record of its own pastes. */
export const updatePaste = (source: string, { id, chat, end }: PasteUpdate): Promise<void> =>
  write(async () => {
    const paste = await db.pastes.get({ id });
    if (paste?.source !== source) return;
    await db.pastes.put({ ...paste, chat: (await nameOf(source, chat)) ?? paste.chat, end: paste.end ?? end });
  });
