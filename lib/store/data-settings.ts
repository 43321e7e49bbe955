import * as z from "../events/zod";
import { db, write } from "./database";

export const BackupPeriod = z.enum(["daily", "weekly"]);
export type BackupPeriod = z.infer<typeof BackupPeriod>;

/** These belong to one machine. No backup holds them, so that no file can make Baton start deleting. */
const DataSettings = z.object({
  /** Older events are forgotten. Without it, all are kept. */
  keepsDays: z.optional(z.int().check(z.gte(1))),
  backedUpAt: z.optional(z.number()),
  /** Without it, no backup is scheduled. */
  backsUp: z.optional(BackupPeriod),
  /** When the user last put off the reminder to make a backup. */
  remindedAt: z.optional(z.number()),
});
export type DataSettings = z.infer<typeof DataSettings>;

const ROW = "data";

export const readDataSettings = async (): Promise<DataSettings> =>
  DataSettings.parse((await db.settings.get(ROW)) ?? {});

const limitOf = ({ keepsDays }: DataSettings): number => keepsDays ?? Number.POSITIVE_INFINITY;

/** Easing the limit lets what had expired be imported again. Runs inside `write`. */
export async function putDataSettings(change: DataSettings): Promise<void> {
  const before = await readDataSettings();
  const after = DataSettings.parse({ ...before, ...change });
  await db.settings.put(after, ROW);
  if (limitOf(after) <= limitOf(before)) return;
  await db.tombstones.bulkDelete(await db.tombstones.filter(({ isExpiry }) => isExpiry === true).primaryKeys());
}

export const changeDataSettings = (change: DataSettings): Promise<void> => write(() => putDataSettings(change));
