import { KINDS } from "./kinds.js";

const row = (cells) => `| ${cells.join(" | ")} |`;
const capital = (word) => word[0].toUpperCase() + word.slice(1);

/** The result of a run, in Markdown. */
export function tableOf({ landed, missed }, stories, phases) {
  const counts = (rows) => [...phases.map((one) => rows.filter(({ phase }) => phase === one).length), rows.length];
  const steps = [...new Set(landed.map(({ step }) => step))].sort();
  const inStep = (one) => `${one} ${landed.filter(({ step }) => step === one).length}`;
  return [
    row(["Fault", ...phases.map(capital), "All"]),
    row(["---", ...counts([]).map(() => "---:")]),
    ...Object.entries(KINDS).map(([one, { name }]) =>
      row([name, ...counts(landed.filter(({ kind }) => kind === one))]),
    ),
    row(["**Faults**", ...counts(landed)]),
    row(["Stories", ...counts(stories)]),
    row(["**Stories that failed**", ...counts(stories.filter(({ error }) => error))]),
    "",
    `By step: ${steps.map(inStep).join(", ")}. Injected and not counted, as they met no work: ${missed}.`,
  ].join("\n");
}
