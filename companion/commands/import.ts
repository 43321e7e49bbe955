import { accessSync, constants, statSync } from "node:fs";
import { basename } from "node:path";
import { whyUnopened } from "../../lib/importers/files/unopened";
import { LIMITS } from "../../lib/importers/limits";
import { explain } from "../../lib/importers/skip";
import { LINK_LIMITS } from "../../lib/link/requests";
import { messageOf } from "../../lib/text/error-message";
import { failureOf, type ImportReport } from "../../lib/threads/import/report";
import { type Link, withLink } from "../link/link";
import { type Outgoing, upload } from "../link/upload";
import { walk } from "../walk";
import { type Linked, linkOptions } from "./linked";
import { counted, EXIT, misuse, printError, printJson, printOut, showProgress } from "./output";

const GIB = 1024 ** 3;

type Sized = Outgoing & { size: number };

function unreadable(file: string, error: unknown): never {
  throw new Error(`Nothing was imported, since ${file} can't be read: ${messageOf(error)}`);
}

function filesIn(operand: string, isAlone: boolean): Sized[] {
  const isInput = operand === "-";
  const stats = isInput ? undefined : statSync(operand, { throwIfNoEntry: false });
  if (!isInput && !stats) throw misuse(`There is no file or folder ${operand}.`);
  // A pipe can be read only once, and does not tell its size.
  if (!stats?.isFile() && !stats?.isDirectory())
    return [{ file: operand, path: isInput ? "input" : basename(operand), modifiedAt: Date.now(), size: 0 }];
  const files = [...walk(operand, unreadable)].map(({ file, path, stats: { size, mtimeMs } }): Sized => {
    const isNameOnly = whyUnopened(path, isAlone && stats.isFile()) !== undefined;
    try {
      if (!isNameOnly) accessSync(file, constants.R_OK);
    } catch (error) {
      unreadable(file, error);
    }
    return { file, path, modifiedAt: Math.floor(mtimeMs), isNameOnly, size: isNameOnly ? 0 : size };
  });
  if (!files.length) throw new Error(`${operand} has no files to import.`);
  return files;
}

function summaryOf(report: ImportReport): [string, string] {
  const { added, known, withheld, refused, formats, refusals, skipped, forgottenElsewhere } = report;
  const counts = [
    `${counted(added, "event")} added`,
    ...Object.entries({ "already there": known, "left out as forgotten or paused": withheld, refused })
      .filter(([, count]) => count)
      .map(([what, count]) => `${count.toLocaleString("en")} ${what}`),
  ];
  const from = formats.map(({ format, files }) => `${format} (${counted(files, "file")})`).join(", ");
  const faults = [
    ...refusals.slice(0, 10).map(({ where, file, cause }) => `${file ? `${file}, ` : ""}${where}: ${cause}`),
    ...skipped.map(
      ({ kind, count, paths: [path = ""] }) =>
        `${explain({ kind, path })}${count > 1 ? ` (and ${count - 1} more)` : ""}`,
    ),
    ...(forgottenElsewhere
      ? [
          `${counted(forgottenElsewhere, "event")} here had been forgotten where the backup was made. Baton's panel asks whether to forget them here too.`,
        ]
      : []),
  ];
  return [`${counts.join(", ")}${from && `, from ${from}`}.\n`, faults.map((fault) => `baton: ${fault}\n`).join("")];
}

async function send(link: Link, files: Sized[], bytes: number): Promise<ImportReport> {
  const percent = (share: number): string => `${Math.min(100, Math.floor(100 * share))}%`;
  await upload(link, files, (sent) => showProgress(`Sending… ${bytes ? percent(sent / bytes) : ""}`));
  showProgress("Importing…");
  return link.ask({ type: "import" }, (share) => showProgress(`Importing… ${percent(share)}`)).finally(showProgress);
}

export async function importFiles(operands: string[], options: Linked & { wait: boolean }): Promise<void> {
  const files = [...new Set(operands)].flatMap((operand) => filesIn(operand, operands.length === 1));
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  if (files.length > LIMITS.files) throw misuse(`An import may have at most ${counted(LIMITS.files, "file")}.`);
  if (bytes > LINK_LIMITS.importBytes)
    throw misuse(`The link takes ${LINK_LIMITS.importBytes / GIB} GiB at once. Drop these files on Baton's panel.`);

  await withLink(linkOptions(options), async (link) => {
    const report = await send(link, files, bytes);
    const [failure, [summary, faults]] = [failureOf(report), summaryOf(report)];
    if (options.json) printJson(report);
    else if (!failure) printOut(summary);
    printError(failure ? `baton: ${failure}\n` : options.json ? "" : faults);
    if (failure) process.exitCode = EXIT.failed;
    if (!options.wait || !report.added) return;
    showProgress("Sorting into threads… Ctrl-C leaves that to the browser.");
    await link.ask({ type: "settle" }).finally(showProgress);
  });
}
