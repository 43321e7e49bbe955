import texts from "../../assets/locales/en/imports.json" with { type: "json" };
import type { ReadOptions } from "../importers/read-files";
import { Unreadable } from "../importers/skip";
import { Archive } from "../store/backup/archive";
import { digestOf } from "../store/backup/digest";
import { pack } from "../store/backup/pack";
import { restore } from "../store/backup/restore";
import { type OnProgress, type Snapshot, snapshot } from "../store/backup/snapshot";
import { finishForgetting, withoutForgetting } from "./forget";
import { addBatch, addSkip, noReceipt, type Tally } from "./import/report";

/** The share of a backup's time that goes to reading the store. Packing takes the rest. */
const READING = 0.75;

/** Joins the progress of the two parts, in whole percents, since each report is a message to another thread. */
function progressIn(onProgress?: OnProgress): Record<"reading" | "packing", OnProgress> {
  let told = 0;
  function reach(share: number): void {
    const percent = Math.floor(100 * share);
    if (percent > told) onProgress?.(percent / 100);
    told = Math.max(told, percent);
  }
  return { reading: (share) => reach(READING * share), packing: (share) => reach(READING + (1 - READING) * share) };
}

async function wholeSnapshot(onProgress: OnProgress): Promise<Snapshot> {
  await finishForgetting();
  return (await snapshot(onProgress)) ?? wholeSnapshot(onProgress);
}

/** The store as one file, which an import restores. */
export async function backup(onProgress?: OnProgress): Promise<File> {
  const { reading, packing } = progressIn(onProgress);
  return pack(await wholeSnapshot(reading), packing);
}

/** The same, unless it would hold just what the backup with the digest `known` does. */
export async function backupUnless(
  known?: string,
  onProgress?: OnProgress,
): Promise<{ file: File; digest: string } | undefined> {
  const { reading, packing } = progressIn(onProgress);
  const taken = await wholeSnapshot(reading);
  const digest = await digestOf(taken);
  return digest === known ? undefined : { file: await pack(taken, packing), digest };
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
