import type { LoggedEvent } from "../../events/event";
import { type EmbeddingModel, idOf } from "../../models/embedding/catalogue";
import { db, hasAny, present, putMeta, readMeta, write } from "../../store/database";
import type { Meaning } from "../../store/meanings";
import { LANES, type Thread } from "../../store/rows";
import { MEANING_VERSION } from "./meaning";

/** Runs inside `write`. Leaves out what was forgotten or completed since `events` were read. */
export async function keepMeanings(meanings: Meaning[], events: LoggedEvent[]): Promise<void> {
  const current = await db.events.bulkGet(events.map(({ key }) => key));
  const keys = events.filter(({ text }, index) => current[index]?.text === text).map(({ key }) => key);
  await db.meanings.bulkPut(meanings.filter(({ event }) => keys.includes(event)));
  await putMeta("newMeanings", [...((await readMeta("newMeanings")) ?? []), ...keys]);
}

const markStale = (threads: Thread[]): Promise<unknown> =>
  db.threads.bulkPut(
    threads.filter(({ staleIn }) => staleIn === undefined).map((thread) => ({ ...thread, staleIn: LANES.history })),
  );

/** Queues the threads that have new meanings for the pipeline. Returns false when there were none. */
export async function announceMeanings(): Promise<boolean> {
  if (!(await readMeta("newMeanings"))) return false;
  await write(async () => {
    const placements = present(await db.placements.bulkGet((await readMeta("newMeanings")) ?? []));
    await markStale(present(await db.threads.bulkGet([...new Set(placements.map(({ thread }) => thread))])));
    await db.meta.delete("newMeanings");
  });
  return true;
}

/** Runs inside `write`. */
export async function dropMeanings(): Promise<void> {
  if (await hasAny(db.meanings)) await markStale(await db.threads.toArray());
  await db.meanings.clear();
  await db.meta.delete("newMeanings");
}

/** After an update of Baton, drops the meanings that another model or other code made. */
export async function dropOutdatedMeanings(model: EmbeddingModel): Promise<void> {
  const current = { model: idOf(model), meaningVersion: MEANING_VERSION };
  const outdated = async () => {
    const status = await readMeta("embedderStatus");
    return status?.model === current.model && status.meaningVersion === current.meaningVersion ? undefined : status;
  };
  if (!(await outdated())) return;
  await write(async () => {
    const status = await outdated();
    if (!status) return;
    await dropMeanings();
    // The user agreed to one download, and is asked before another.
    const needsDownload = status.model !== current.model && status.stage !== "removing";
    await putMeta("embedderStatus", {
      ...status,
      ...current,
      ...(needsDownload && { stage: "failed", bytes: 0, fault: { reason: "outdated", detail: status.model } }),
    });
  });
}
