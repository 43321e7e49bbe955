import { db, putMeta } from "../database";
import type { Doomed } from "../meta";
import { withoutWords } from "../pastes";

/** Whether a plan leaves no event. For a small plan it reads no more keys than the plan has containers. */
export async function takesAll(plan: readonly Doomed[]): Promise<boolean> {
  if ((await db.containers.limit(plan.length + 1).primaryKeys()).length > plan.length) return false;
  const named = new Set(plan.flatMap(({ events }) => events));
  const keys = await db.events.limit(named.size + 1).primaryKeys();
  return keys.every((key) => named.has(key));
}

/**
 * Removes every event and all that was derived, a table at a time. A table is emptied unless it is named here, so a
 * new one can't be left with forgotten words. Runs inside `write`.
 */
export async function removeAll(): Promise<void> {
  const kept = [db.tombstones, db.settings, db.secrets, db.meta, db.revisions, db.pastes].map(({ name }) => name);
  const keys = await db.events.toCollection().primaryKeys();
  await Promise.all(db.tables.filter(({ name }) => !kept.includes(name)).map((table) => table.clear()));
  await db.meta.bulkDelete(["lastSent", "limit", "currentChat", "isSortingPaused"]);

  const pastes = await db.pastes.toArray();
  await db.pastes.bulkPut(
    pastes.map(({ chat: _, ...paste }) => (paste.text === undefined ? paste : withoutWords(paste))),
  );
  await putMeta("forgottenAt", Date.now());

  // The index and the embedder follow these. No memory is left that would have to.
  if (keys.length) await putMeta("followedRevision", await db.revisions.bulkAdd(keys.map((event) => ({ event }))));
}
