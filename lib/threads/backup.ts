import texts from "../../assets/locales/en/imports.json";
import type { ReadOptions } from "../importers/read-files";
import { Unreadable } from "../importers/skip";
import { Archive } from "../store/backup/archive";
import { digestOf } from "../store/backup/digest";
import { pack } from "../store/backup/pack";
import { restore } from "../store/backup/restore";
import { type Snapshot, snapshot } from "../store/backup/snapshot";
import { finishForgetting, withoutForgetting } from "./forget";
import { addBatch, addSkip, noReceipt, type Tally } from "./import/report";

async function wholeSnapshot(): Promise<Snapshot> {
  await finishForgetting();
  return (await snapshot()) ?? wholeSnapshot();
}

/** The store as one file, which an import restores. */
export const backup = async (): Promise<File> => pack(await wholeSnapshot());

/** The same, unless it would hold just what the backup with the digest `known` does. */
export async function backupUnless(known?: string): Promise<{ file: File; digest: string } | undefined> {
  const taken = await wholeSnapshot();
  const digest = await digestOf(taken);
  return digest === known ? undefined : { file: await pack(taken), digest };
}

/** A backup that is damaged or too new changes nothing, and is among the report's skipped files. */
export async function restoreBackup(file: File, path: string, report: Tally, options: ReadOptions): Promise<void> {
  let archive: Archive;
  try {
    archive = await Archive.open(file, options.signal);
  } catch (error) {
    if (error instanceof Unreadable) return addSkip(report, { path, kind: error.kind });
    throw error;
  }
  const total = Object.values(archive.manifest.rows).reduce((sum, lines) => sum + lines, 1);
  const batch = { format: texts.importFormat_backup, files: 0, observations: [], refusals: [] };
  addBatch(report, { ...batch, files: 1 }, noReceipt());
  let done = 0;
  await withoutForgetting(() =>
    restore(archive, ({ lines, forgottenElsewhere, ...receipt }) => {
      addBatch(report, batch, { ...noReceipt(), ...receipt });
      if (forgottenElsewhere) report.forgottenElsewhere = (report.forgottenElsewhere ?? 0) + forgottenElsewhere;
      done += lines;
      options.onProgress?.(done / total);
      options.signal?.throwIfAborted();
    }),
  );
}
