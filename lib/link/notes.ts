import { db } from "../store/database";
import { keepNote, keepReport } from "../store/intake/keep";
import { findContainer } from "../store/log";
import { readSettings } from "../store/settings";
import { findThread, threadWith } from "../threads/lookup";
import { catchUpLive } from "../threads/pipeline";
import type { Scope } from "../vfs/scope";
import type { Filed, LinkRequest } from "./requests";
import { isInScope } from "./scope";
import { LinkError } from "./wire";

/** A thread out of scope gives the same error as one that doesn't exist. */
async function destination(id: string | undefined, scope: Scope): Promise<string | undefined> {
  if (id === undefined) return scope.thread;
  const thread = await findThread(id);
  if (!thread || !isInScope(thread, scope)) throw new LinkError("failed", `No thread has the id '${id}'.`);
  return thread.id;
}

/** Stores the user's note or an agent's report, and says where it went. */
export async function fileNote(request: LinkRequest & { type: "note" | "report" }, scope: Scope): Promise<Filed> {
  const [carried, id] = [await destination(request.thread, scope), crypto.randomUUID()];
  const name = request.type === "report" && request.repository ? `${request.repository}@report-${id}` : id;
  if (request.type === "note") await keepNote(request.text, carried, id);
  else if ((await readSettings()).isPaused) throw new LinkError("refused", "Baton is paused, and records nothing.");
  else
    await keepReport({ source: request.agent, container: name, id, kind: request.kind, text: request.text, carried });

  await catchUpLive();
  const container = await findContainer(request.type === "note" ? "note" : request.agent, name);
  if (!container) throw new LinkError("invalid", "Nothing was recorded: the text is only a packet of Baton's own.");
  const thread = await threadWith((await db.events.where({ container: container.key }).primaryKeys())[0]);
  return thread && isInScope(thread, scope) ? { thread: { id: thread.id, title: thread.title } } : {};
}
