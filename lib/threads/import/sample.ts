import type { Observation } from "../../events/observation";
import { type ImportReport, importFile } from "./import-file";

const DAY_MS = 24 * 60 * 60_000;
/** The sample files end before this. */
const SAMPLE_END = Date.UTC(2026, 2, 7);

/** Imports the sample week as the week just past. Its threads never take in the user's own events. */
export function importSample(file: File): Promise<ImportReport> {
  const shift = Math.floor((Date.now() - SAMPLE_END) / DAY_MS) * DAY_MS;
  const adjust = (observation: Observation): Observation => ({
    ...observation,
    isSample: true,
    sightings: observation.sightings.map((one) => ({
      ...one,
      time: one.time && { ...one.time, at: one.time.at + shift },
    })),
  });
  return importFile(file, { adjust });
}
