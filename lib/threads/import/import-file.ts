import type { Observation } from "../../events/observation";
import { type Batch, batches } from "../../importers/batches";
import { type Brought, namesOf } from "../../importers/files/brought";
import { type ReadOptions, readFiles } from "../../importers/read-files";
import { isBackup } from "../../store/backup/archive";
import { isDiskFull } from "../../text/disk-full";
import { hash } from "../../text/hash";
import { restoreBackup } from "../backup";
import { whileImporting } from "../pipeline";
import { Checkpoint, digestOf } from "./checkpoint";
import { addBatch, addSkip, emptyReport, type ImportReport, orThrow, type Tally } from "./report";
import { sortAgain } from "./sort-again";
import { storeBatch } from "./store-batch";

export type { ImportReport };

interface Options extends ReadOptions {
  /** Changes each observation on its way in. Such an import is not resumed. */
  adjust?: (observation: Observation) => Observation;
}

/** Stores a batch unless an unfinished import has. True if the checkpoint has grown by it. */
async function take(batch: Batch, report: Tally, checkpoint?: Checkpoint): Promise<boolean> {
  const digest = await digestOf(batch.observations);
  const withheld = checkpoint?.find(digest);
  if (withheld !== undefined) {
    const known = batch.observations.reduce((sum, { sightings }) => sum + sightings.length, 0) - withheld;
    addBatch(report, batch, { added: 0, known, withheld });
    report.resumed += known;
    checkpoint?.add(digest, withheld);
    return false;
  }
  const refused = batch.refusals.length;
  if (checkpoint && batch.observations.length && !report.added) {
    if (checkpoint.isResuming) await sortAgain(report.known);
    await checkpoint.begin();
  }
  const receipt = await storeBatch(batch, report.name);
  addBatch(report, batch, receipt);
  if (!batch.observations.length || batch.refusals.length > refused) return false;
  checkpoint?.add(digest, receipt.withheld);
  return true;
}

/** Restores the backups among some files, and gives the rest. */
async function restoreBackups(all: readonly Brought[], report: Tally, options: Options): Promise<Brought[]> {
  const rest: Brought[] = [];
  for (const one of all) {
    // A folder may have thousands of files, which are not all opened twice.
    const mayBe = all.length === 1 || /\.zip$/i.test(one.path);
    if (one.file && mayBe && (await isBackup(one.file))) await restoreBackup(one.file, one.path, report, options);
    else rest.push(one);
  }
  return rest;
}

async function run(all: readonly Brought[], report: Tally, options: Options): Promise<void> {
  const brought = await restoreBackups(all, report, options);
  if (all.length && !brought.length) return options.onProgress?.(1);
  const { signal, adjust } = options;
  const { name } = report;
  // A folder is the same one when its files have changed.
  const id = hash([name, brought.find(({ path }) => path === name)?.file?.size ?? 0]);
  const checkpoint = adjust ? undefined : await Checkpoint.open(id, name);
  let share = 0;
  function onProgress(reached: number): void {
    share = reached;
    options.onProgress?.(share);
  }
  for await (const batch of batches(readFiles(brought, name, { signal, onProgress }))) {
    signal?.throwIfAborted();
    if ("kind" in batch) addSkip(report, batch);
    else {
      if (adjust) batch.observations = batch.observations.map(adjust);
      if (await take(batch, report, checkpoint)) await checkpoint?.save(share);
    }
  }
  // A file that could not be read to its end leaves the import unfinished.
  if (!report.skipped.some(({ kind }) => kind === "unreadable")) await checkpoint?.finish();
  if (share < 1) onProgress(1);
}

/** Takes files, folders and archives into the log. What is wrong with them is in the report, and is not thrown. */
export function importFiles(brought: readonly Brought[], options: Options = {}): Promise<Tally> {
  const { signal } = options;
  const report = emptyReport(namesOf(brought)[0] ?? "");
  return new Promise((resolve, reject) => {
    // Imports take turns, and one that is cancelled need not wait for its own.
    const leaveQueue = (): void => resolve({ ...report, stopped: "cancelled" });
    signal?.addEventListener("abort", leaveQueue);
    whileImporting(async () => {
      signal?.removeEventListener("abort", leaveQueue);
      try {
        await run(brought, report, options);
      } catch (error) {
        if (isDiskFull(error)) report.stopped = "diskFull";
        else if (signal?.aborted) report.stopped = "cancelled";
        else throw error;
      }
      return report;
    }).then(resolve, reject);
  });
}

/** Takes one file into the log. A bad record is refused and the rest goes in; a file with no good one throws. */
export const importFile = async (file: File, options?: Options): Promise<ImportReport> =>
  orThrow(await importFiles([{ path: file.name, file }], options));
