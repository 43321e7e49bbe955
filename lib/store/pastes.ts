import type { Container } from "../events/event";
import { db, putMeta, write } from "./database";
import type { Paste } from "./paste";

/** About two months of heavy use, and at most 4.5 million characters. */
export const MOST_PASTES = 500;

/** In `drawsOn`: nothing tells where the text came from, so any forgetting erases it. No container has this key. */
export const ANYTHING = "*";

export const withoutWords = ({ text: _, ...paste }: Paste): Paste => ({ ...paste, lacks: "forgotten", drawsOn: [] });

/** Runs inside `write`. */
export async function addPaste(paste: Paste): Promise<void> {
  if (await db.pastes.get({ id: paste.id })) return;
  const serial = await db.pastes.add(paste);
  await db.pastes
    .where(":id")
    .belowOrEqual(serial - MOST_PASTES)
    .delete();
}

/** The latest first. `threads` are all the ids that one thread has had. */
export async function readPastes(most: number, threads?: string[]): Promise<Paste[]> {
  if (!threads) return db.pastes.reverse().limit(most).toArray();
  const own = await db.pastes.where("packet.thread").anyOf(threads).sortBy("serial");
  return own.reverse().slice(0, most);
}

export const clearPastes = (): Promise<void> => write(() => db.pastes.clear());

/** Events have moved to another container, and forgetting them there must still find the pastes. Runs inside `write`. */
export const followMove = (from: Container, to: Container): Promise<unknown> =>
  db.pastes.where({ drawsOn: from.key }).modify(({ drawsOn }) => void drawsOn.push(to.key));

/**
 * A paste loses its text when a container that it drew on loses any event, and goes altogether with the chat that it
 * went into. Runs inside `write`.
 */
export async function releasePastes(bereft: Container[], emptied: Container[]): Promise<void> {
  if (!bereft.length) return;
  await putMeta("forgottenAt", Date.now());
  const keys = [ANYTHING, ...bereft.map(({ key }) => key)];
  await db.pastes.bulkPut((await db.pastes.where("drawsOn").anyOf(keys).distinct().toArray()).map(withoutWords));
  await db.pastes
    .where("chat")
    .anyOf(emptied.flatMap(({ names }) => names))
    .delete();
}
