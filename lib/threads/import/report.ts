import type { Batch } from "../../importers/batches";
import { type Cause, inEnglish } from "../../importers/causes";
import { isInTakeout } from "../../importers/side-files";
import { explain, type Skip, type SkipKind } from "../../importers/skip";
import type { Receipt } from "../../store/intake/intake";

const REFUSALS_LISTED = 100;
const CAUSES_LISTED = 20;
const EXAMPLES_LISTED = 5;
/** When nothing could be imported, these say least about why. */
const LEAST_TELLING: SkipKind[] = [
  "json",
  "code",
  "unknown",
  "binary",
  "empty",
  "media",
  "image",
  "credentials",
  "side",
];

/** `file` is left out when one plain file was brought. */
export interface Place {
  where: string;
  file?: string;
}

interface FormatReport<Why> extends Receipt {
  format: string;
  files: number;
  refused: number;
  /** The first twenty causes, each with its first five places. */
  causes: { cause: Why; count: number; places: Place[] }[];
}

/** As scripts and the `baton` command get it, with its causes in English. */
export interface ImportReport<Why = string> extends Receipt {
  /** Records of files that were read. */
  refused: number;
  /** The first hundred. */
  refusals: (Place & { cause: Why })[];
  /** Of the file or folder. Of several, the first. */
  name: string;
  formats: FormatReport<Why>[];
  /** Files that were not read, with the first five of each kind. */
  skipped: { kind: SkipKind; count: number; paths: string[] }[];
  /** How many of `known` an unfinished import had stored. */
  resumed: number;
  /** Events that are here, though a restored backup shows them to have been forgotten. */
  forgottenElsewhere?: number;
  stopped?: "cancelled" | "diskFull";
}

/** As an import makes it, with causes that can be put in any language. */
export type Tally = ImportReport<Cause>;

export const noReceipt = (): Receipt => ({ added: 0, known: 0, withheld: 0 });

export const emptyReport = (name: string): Tally => ({
  ...noReceipt(),
  refused: 0,
  refusals: [],
  name,
  formats: [],
  skipped: [],
  resumed: 0,
});

export function addReceipt(sum: Receipt, receipt: Receipt): void {
  for (const count of ["added", "known", "withheld"] as const) sum[count] += receipt[count];
}

function rowOf<Row>(rows: Row[], isIt: (row: Row) => boolean, fresh: Row, most = Number.POSITIVE_INFINITY): Row {
  const row = rows.find(isIt);
  if (!row && rows.length < most) rows.push(fresh);
  return row ?? fresh;
}

export function addBatch(report: Tally, { format, files, refusals }: Batch, receipt: Receipt): void {
  const fresh = { format, files: 0, ...noReceipt(), refused: 0, causes: [] };
  const row = rowOf<FormatReport<Cause>>(report.formats, (one) => one.format === format, fresh);
  row.files += files;
  for (const sum of [report, row]) {
    addReceipt(sum, receipt);
    sum.refused += refusals.length;
  }
  for (const { where, cause, file } of refusals) {
    const place = file === report.name ? { where } : { where, file };
    if (report.refusals.length < REFUSALS_LISTED) report.refusals.push({ ...place, cause });
    const said = inEnglish(cause);
    const group = rowOf(
      row.causes,
      (one) => inEnglish(one.cause) === said,
      { cause, count: 0, places: [] },
      CAUSES_LISTED,
    );
    if (group.count++ < EXAMPLES_LISTED) group.places.push(place);
  }
}

export function addSkip(report: Tally, { kind, path }: Skip): void {
  const group = rowOf(report.skipped, (one) => one.kind === kind, { kind, count: 0, paths: [] });
  if (group.count++ < EXAMPLES_LISTED) group.paths.push(path);
}

/** Whether there were faults or wrong files, and nothing else. */
export const isFruitless = ({
  added,
  known,
  withheld,
  refused,
  formats,
  skipped,
  stopped,
}: ImportReport<unknown>): boolean =>
  !stopped &&
  added + known + withheld === 0 &&
  (refused > 0 || skipped.some(({ kind }) => !formats.length || kind !== "side"));

/** The skipped file that best tells why nothing was imported. */
export function mostTelling({ name, skipped }: ImportReport<unknown>): Skip | undefined {
  const all = skipped.flatMap(({ kind, paths }) => paths.map((path) => ({ kind, path })));
  const [first] = all.sort((a, b) => LEAST_TELLING.indexOf(a.kind) - LEAST_TELLING.indexOf(b.kind));
  const isTakeout = all.some(({ path }) => isInTakeout(path)) && !all.some(({ kind }) => kind === "damaged");
  return isTakeout ? { path: name, kind: "takeout" } : first;
}

const spelled = <Row extends { cause: Cause }>(row: Row): Omit<Row, "cause"> & { cause: string } => ({
  ...row,
  cause: inEnglish(row.cause),
});

export const reportOf = (tally: Tally): ImportReport => ({
  ...tally,
  refusals: tally.refusals.map(spelled),
  formats: tally.formats.map((row) => ({ ...row, causes: row.causes.map(spelled) })),
});

/** Why an import counts as failed, in English. */
export function failureOf(report: ImportReport): string | undefined {
  const { name, refusals, stopped } = report;
  if (stopped === "diskFull")
    return `The disk is full. What was stored of ${name} is kept: free some space, and import it again to go on.`;
  if (!isFruitless(report)) return undefined;
  const [[first], skip] = [refusals, mostTelling(report)];
  const nothing = `Nothing in ${name} could be imported.`;
  if (first)
    return `${nothing} First fault, at ${first.where}${first.file ? ` of ${first.file}` : ""}: ${first.cause}.`;
  return skip && (skip.path === name ? explain(skip) : `${nothing} ${explain(skip)}`);
}

/** The report of an import that did not fail. Otherwise throws, with the report as the error's `cause`. */
export function orThrow(tally: Tally): ImportReport {
  const report = reportOf(tally);
  const failure = failureOf(report);
  if (failure) throw new Error(failure, { cause: report });
  return report;
}
