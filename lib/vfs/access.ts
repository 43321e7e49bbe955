import { levelOf, readGrants, type ScopeLevel } from "../store/access";
import { db } from "../store/database";
import { findThread, withAliases } from "../threads/lookup";
import type { Place } from "./scope";

/** How much a model may read, and whose setting says so. */
export interface Access {
  level: ScopeLevel;
  from: "chat" | "thread" | "global";
}

/** Every id that a thread has had. */
export async function idsOfThread(id: string | undefined): Promise<string[]> {
  return id === undefined ? [] : withAliases((await findThread(id))?.id ?? id);
}

/**
 * A rebuild leaves a chat with no thread for a while, and so does an import that adds to it. The setting of the one
 * that it had must hold till then.
 */
async function formerThreadOf({ chat }: Place): Promise<string | undefined> {
  if (chat === undefined) return undefined;
  const leaf =
    (await db.containers.get(chat))?.leaf ?? (await db.events.where({ container: chat }).primaryKeys()).at(-1);
  const awaited = leaf === undefined ? undefined : (await db.jobs.get(leaf))?.formerThread;
  return awaited ?? (await db.placements.where({ container: chat }).last())?.thread;
}

/** Every `containerName` of the place's chat. */
export async function namesOfChat({ chat, chatNames = [] }: Place): Promise<string[]> {
  const container = chat === undefined ? undefined : await db.containers.get(chat);
  return [...new Set([...(container?.names ?? []), ...chatNames])];
}

/** The chat's own setting, or else its thread's, or else the global one. */
export async function accessAt(place: Place): Promise<Access> {
  const grants = await readGrants();
  const ofChat = levelOf(grants.chats, await namesOfChat(place));
  if (ofChat) return { level: ofChat, from: "chat" };
  const ofThread = levelOf(grants.threads, await idsOfThread(place.thread ?? (await formerThreadOf(place))));
  return ofThread ? { level: ofThread, from: "thread" } : { level: grants.global, from: "global" };
}
