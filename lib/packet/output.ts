import { wrapOutput } from "../events/envelope";
import { clip } from "../text/fold";
import { languageOf } from "../text/language";
import { LABELS } from "./labels";
import { quoted } from "./quoted";
import { PACKET_BUDGETS } from "./sizes";

const LONGEST_SCRIPT = 1000;
const LONGEST_ERRORS = 1000;
/** For the markers, the headings and the line that announces a cut. */
const FRAME = 400;

/** Controls other than tabs and line breaks, and marks that reorder text. */
const UNSEEN = /[^\P{Cc}\t\n\r]|[\u202A-\u202E\u2066-\u2069]/gu;

const lines = (text: string, limit: number): string =>
  clip(quoted(text.slice(0, limit + 1).replace(UNSEEN, "\uFFFD")), limit);

/** A command and what it printed, as text for a composer. It is never longer than the largest packet. */
export function outputText(script: string, result: { stdout: string; stderr: string; exitCode: number }): string {
  const [stdout, stderr] = [result.stdout.trimEnd(), result.stderr.trimEnd()];
  const labels = LABELS[languageOf(`${script} ${stdout.slice(0, 2000)}`)].output;
  const [command, errors] = [lines(script.trim(), LONGEST_SCRIPT), stderr && lines(stderr, LONGEST_ERRORS)];
  const room = PACKET_BUDGETS.large - FRAME - command.length - errors.length;
  const isCut = stdout.length > room || quoted(stdout).length > room;
  const sections = [
    [labels.command, command],
    [labels.printed, stdout ? lines(stdout, room) : `- ${labels.nothing}`, isCut && `- ${labels.cut}`],
    errors ? [labels.errors, errors] : [],
    result.exitCode ? [`- ${labels.status} ${result.exitCode}`] : [],
  ];
  return wrapOutput(
    sections
      .map((section) => section.filter(Boolean).join("\n"))
      .filter(Boolean)
      .join("\n\n"),
  );
}
