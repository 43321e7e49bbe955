import { narrower, type ScopeLevel } from "../../store/access";
import { accessAt } from "../../vfs/access";
import { currentPlace } from "../../vfs/place";
import { recordsIn } from "../../vfs/records-in";
import { EVERYTHING, type Place, type Scope } from "../../vfs/scope";

/**
 * A model that stands in no thread sees no private one. Turning a model on promises that those are never sent, so
 * here it does not stand in one even when the user does.
 */
export async function modelScope(level: ScopeLevel, { chat, thread }: Place): Promise<Scope> {
  const home = thread === undefined ? undefined : await recordsIn(EVERYTHING).thread(thread);
  return { level, reader: "model", chat, thread: home?.isPrivate ? undefined : home?.id };
}

/** The narrower of a shell's scope and what models may read where that shell stands. */
export async function modelScopeIn(shell: Scope): Promise<Scope> {
  const place = shell.level === "everything" ? await currentPlace() : shell;
  const scope = await modelScope(narrower(shell.level, (await accessAt(place)).level), place);
  if (shell.level !== "thread" || scope.level !== "chat") return scope;
  // A chat that drifted reaches beyond the shell's thread.
  const isInside = (await recordsIn(scope).threads()).every(({ id }) => id === scope.thread);
  return isInside ? scope : { ...scope, level: "none" };
}
