import { SUMMARY_LABELS } from "../packet/summary-labels";
import { inLine, sectionsOf, spanOf } from "../packet/summary-text";
import type { Summary } from "../store/boundaries";
import type { Opened, Records } from "./records";

export const NOT_COMPACTED = "This chat has not been compacted. Its messages are in content-md/.\n";

export function partOf(summary: Summary, thread?: string): string {
  const { language, lines } = summary;
  const { title, inFile, nothing } = SUMMARY_LABELS[language];
  const sections = sectionsOf(lines, summary, language).map(({ label, items }) =>
    [`## ${label}`, ...items].join("\n- "),
  );
  const opening = `${spanOf(summary, language)}\n${lines.length ? inFile : nothing}`;
  return `${[`# ${thread ? `${title}: ${inLine(thread)}` : title}`, opening, ...sections].join("\n\n")}\n`;
}

/** A chat's `summary.md`: a part from each thread in view that has covered messages in it. */
export async function summaryMarkdown(records: Records, { container, threads }: Opened): Promise<string> {
  const ids = [...new Set(threads.values())];
  const parts = (await Promise.all(ids.map((id) => records.state(id))))
    .flatMap((state) => {
      const summary = state?.summaries.find((one) => one.container === container.key);
      return state && summary ? [{ summary, thread: state.thread }] : [];
    })
    .sort((a, b) => a.summary.from - b.summary.from);
  const texts = await Promise.all(
    parts.map(async ({ summary, thread }) =>
      partOf(summary, parts.length > 1 ? (await records.thread(thread))?.title : undefined),
    ),
  );
  return texts.join("\n") || NOT_COMPACTED;
}
