import { containerName } from "../events/event";
import { db, present } from "../store/database";
import { currentChat, currentThread, threadOfChat } from "../threads/lookup";
import type { Place } from "./scope";

/** The chat that the user is in and its thread, or else the current thread alone. */
export async function currentPlace(): Promise<Place> {
  const chat = await currentChat();
  // Outside its chats, a private thread is not where the user stands.
  const thread = (chat && (await threadOfChat(chat))) ?? (await currentThread(({ isPrivate }) => !isPrivate));
  return { chat: chat?.key, thread: thread?.id };
}

/** The place of a chat in a tab, which may not be stored yet. `chatIds` are its ids on the site, the current one last. */
export async function placeOfChat(source: string, chatIds: readonly string[]): Promise<Place> {
  const chatNames = chatIds.map((id) => containerName(source, id));
  const chat = present(await Promise.all(chatNames.map((names) => db.containers.get({ names })))).at(-1);
  return { chat: chat?.key, thread: chat && (await threadOfChat(chat))?.id, chatNames };
}
