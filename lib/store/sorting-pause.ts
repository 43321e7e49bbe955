import { db, putMeta, readMeta, write } from "./database";

/** While it is, imported history, the second look, crystals and the language model wait. Captures and pastes don't. */
export const isSortingPaused = async (): Promise<boolean> => (await readMeta("isSortingPaused")) === true;

export const pauseSorting = (): Promise<unknown> => write(() => putMeta("isSortingPaused", true));

/** Runs inside `write`. */
export const endPause = (): Promise<void> => db.meta.delete("isSortingPaused");

export async function resumeSorting(): Promise<void> {
  if (await isSortingPaused()) await write(endPause);
}
