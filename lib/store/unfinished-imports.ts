import { db, putMeta, readMeta, write } from "./database";
import type { UnfinishedImport } from "./meta";

const MOST_KEPT = 10;

export const unfinishedImports = async (): Promise<UnfinishedImport[]> => (await readMeta("unfinishedImports")) ?? [];

/** Removes the records with these ids, and adds `next`. */
export function replaceUnfinished(ids: string[], next?: UnfinishedImport): Promise<unknown> {
  return write(async () => {
    const others = (await unfinishedImports()).filter(({ id }) => !ids.includes(id));
    const all = (next ? [...others, next] : others).slice(-MOST_KEPT);
    return all.length ? putMeta("unfinishedImports", all) : db.meta.delete("unfinishedImports");
  });
}
