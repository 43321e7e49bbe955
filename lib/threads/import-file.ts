import type { Observation } from "../events/observation";
import type { Refusal } from "../importers/format";
import { readFile } from "../importers/read-file";
import { intake, type Receipt } from "../store/intake";
import { whileImporting } from "./pipeline";

const REFUSALS_LISTED = 100;

export interface ImportReport extends Receipt {
  refused: number;
  /** The first hundred. */
  refusals: Refusal[];
}

interface Options {
  onProgress?: (share: number) => void;
  /** Changes each observation on its way in. */
  adjust?: (observation: Observation) => Observation;
}

/** Takes a file into the log. A bad record is refused and the rest goes in; a file with no good one throws. */
export function importFile(file: File, { onProgress, adjust }: Options = {}): Promise<ImportReport> {
  return whileImporting(async () => {
    const report: ImportReport = { added: 0, known: 0, withheld: 0, refused: 0, refusals: [] };
    for await (const { observations, refusals } of readFile(file, (bytes) => onProgress?.(bytes / file.size))) {
      const receipt = await intake(adjust ? observations.map(adjust) : observations);
      for (const count of ["added", "known", "withheld"] as const) report[count] += receipt[count];
      report.refused += refusals.length;
      report.refusals = [...report.refusals, ...refusals].slice(0, REFUSALS_LISTED);
    }
    const [first] = report.refusals;
    if (first && report.added + report.known + report.withheld === 0)
      throw new Error(`Nothing in ${file.name} could be imported. First fault, at ${first.where}: ${first.cause}.`);
    return report;
  });
}
