import type { LinkSettings } from "../store/link-settings";
import type { Thread } from "../store/rows";
import { findThread } from "../threads/lookup";
import type { Scope } from "../vfs/scope";
import { LinkError } from "./wire";

/** An agent can run any command that the user can, so every reader of the link counts as a model. */
export async function scopeOfLink({ level, thread: id }: LinkSettings): Promise<Scope> {
  if (level !== "thread") return { level, reader: "model" };
  const thread = id === undefined ? undefined : await findThread(id);
  // A model would see the thread that it stands in, even a private one.
  return thread && !thread.isPrivate
    ? { level, thread: thread.id, reader: "model" }
    : { level: "none", reader: "model" };
}

export function requireOpen(scope: Scope): Scope {
  if (scope.level !== "none") return scope;
  throw new LinkError(
    "refused",
    "The link's thread is private or gone. Choose another in Baton's Settings, under Coding agents.",
  );
}

export const isInScope = (thread: Thread, scope: Scope): boolean =>
  !thread.isPrivate && (scope.level === "everything" || thread.id === scope.thread);
