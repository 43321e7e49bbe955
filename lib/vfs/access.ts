import { levelOf, readGrants, type ScopeLevel } from "../store/access";
import { db } from "../store/database";
import { findThread } from "../threads/lookup";
import type { Place } from "./scope";

/** How much a model may read, and whose setting says so. */
export interface Access {
  level: ScopeLevel;
  from: "chat" | "thread" | "global";
}

/** Every id that a thread has had. */
export async function idsOfThread(id: string | undefined): Promise<string[]> {
  const thread = id === undefined ? undefined : await findThread(id);
  return thread ? [thread.id, ...(await db.threadAliases.where({ thread: thread.id }).primaryKeys())] : [];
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
  const ofThread = levelOf(grants.threads, await idsOfThread(place.thread));
  return ofThread ? { level: ofThread, from: "thread" } : { level: grants.global, from: "global" };
}
