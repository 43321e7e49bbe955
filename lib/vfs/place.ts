import { threadOfChat } from "../threads/lookup";
import { Records } from "./records";
import type { Place } from "./scope";

/** The chat that the user is in and its thread, or else the current thread alone. */
export async function currentPlace(): Promise<Place> {
  const records = new Records();
  const chat = await records.currentChat();
  const thread = (chat && (await threadOfChat(chat))) ?? (await records.currentThread());
  return { chat: chat?.key, thread: thread?.id };
}
