import { containerName } from "../events/event";
import { db, putMeta, write } from "../store/database";
import { findContainer } from "../store/log";
import { threadWith } from "../threads/lookup";
import { catchUpLive } from "../threads/pipeline";
import { isOffered } from "../threads/standing";
import { choiceOf, type ThreadChoice } from "./plan";

export const noteUndo = (): Promise<unknown> => write(() => putMeta("undoneAt", Date.now()));

export const noteRequest = (target: string, thread: string): Promise<unknown> =>
  write(() => putMeta("request", { at: Date.now(), target, thread }));

export const noteCurrentChat = (source: string, chat: string | undefined): Promise<unknown> =>
  write(() =>
    chat === undefined ? db.meta.delete("currentChat") : putMeta("currentChat", containerName(source, chat)),
  );

/** The thread to carry on from a chat that shows a limit notice. Only a new notice is an occasion for a paste. */
export async function noteLimit(source: string, chat: string, isNew: boolean): Promise<ThreadChoice | undefined> {
  await catchUpLive();
  const event = (await findContainer(source, chat))?.leaf;
  const thread = await threadWith(event);
  if (isNew && event !== undefined) await write(() => putMeta("limit", { at: Date.now(), source, event }));
  return thread && isOffered(thread) ? choiceOf(thread) : undefined;
}
