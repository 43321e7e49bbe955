import { groupBy } from "../events/group-by";
import { isoTime } from "../events/listing";
import { sourceName } from "../sites/registry";
import type { Quotation, Summary, SummaryLine } from "../store/boundaries";
import { oneLine } from "../text/fold";
import type { Language } from "../text/language";
import { LABELS } from "./labels";
import { SUMMARY_LABELS } from "./summary-labels";

/** `oneLine` leaves the control characters, of which a terminal or an editor takes some for a new line. */
export const inLine = (text: string): string => oneLine(text.replace(/\p{Cc}/gu, " "));

/** A message's number as the names of `content-md` begin with it. */
export const messageNumber = (number: number): string => String(number).padStart(4, "0");

export const messageRange = (from: number, to: number): string => [...new Set([from, to])].map(messageNumber).join("–");

/** Which messages a summary stands for, and the time of the last. */
export function spanOf({ source, from, to, at, timing }: Summary, language: Language): string {
  const { span, times } = SUMMARY_LABELS[language];
  const exact = isoTime(at).replace(/T(\d\d:\d\d).*/, " $1 UTC");
  const time =
    timing === "unknown"
      ? times.unknown
      : timing === "estimated" || timing === "inferred"
        ? times[timing](exact)
        : exact;
  return span(inLine(sourceName(source)), messageRange(from, to), time);
}

/** Where it was said, who said it, and the words. */
function attributed({ text, by, number }: Quotation, { source }: Summary, language: Language): string {
  const speaker = by === "assistant" ? sourceName(source) : LABELS[language].speakers[by];
  return inLine(`[${messageNumber(number)}] ${speaker}: ${text}`);
}

export interface Section {
  label: string;
  /** Each begins with Baton's own words and holds at most one quotation a line, so that none can forge another. */
  items: string[];
}

/** Some of a summary's lines, kind by kind, in the order in which they were said. */
export function sectionsOf(lines: readonly SummaryLine[], summary: Summary, language: Language): Section[] {
  const item = ({ reply, ...line }: SummaryLine): string =>
    [line, ...(reply ? [reply] : [])].map((quotation) => attributed(quotation, summary, language)).join("\n  - ");
  // A file's name has no space or bracket, so they can share a line.
  const files = (group: SummaryLine[]): string =>
    [...groupBy(group, ({ number }) => number)]
      .map(([number, named]) => `[${messageNumber(number)}] ${named.map(({ text }) => text).join(", ")}`)
      .join("; ");
  return Object.entries(SUMMARY_LABELS[language].kinds).flatMap(([kind, label]) => {
    const group = lines.filter((line) => line.kind === kind).sort((a, b) => a.number - b.number);
    return group.length ? [{ label, items: kind === "file" ? [files(group)] : group.map(item) }] : [];
  });
}
