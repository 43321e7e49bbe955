// Scores Ask, with no language model, on labelled cases: npm run bench:ask -- [--verbose] [--embeddings] FOLDER...
import { parseArgs } from "node:util";
import type { Answer } from "../lib/ask/answer";
import { answerText } from "../lib/ask/answer-text";
import { answerFrom } from "../lib/ask/route";
import { EventIndex } from "../lib/search/event-index";
import { AllRecords } from "../lib/vfs/all-records";
import { embedderOf, openBenchEncoder } from "./embedder";
import { casesIn, type LabelledCase, type Labels, matches } from "./labelled-case";

const UNANSWERABLE = new Set(["unanswerable", "abstention", "adversarial"]);
/** These ask for advice or a piece of writing, and not for anything that was recorded. */
const NOT_QUESTIONS = new Set(["instruction_following", "preference_following"]);

type Asked = NonNullable<Labels["questions"]>[number];

/** The label that most of a thread's events have. */
function labelOf({ labels, threadOf }: LabelledCase, thread: string | undefined): string | undefined {
  const all = Object.entries(labels.threads ?? {}).flatMap(([id, label]) =>
    threadOf.get(id) === thread ? [label] : [],
  );
  const count = (label: string): number => all.filter((other) => other === label).length;
  return all.toSorted((a, b) => count(b) - count(a))[0];
}

/** Each figure that a question counts towards, and whether it is a hit. */
function judge(labelled: LabelledCase, { type, thread, keys }: Asked, answer: Answer): Record<string, boolean> {
  const abstains = answer.route === "general";
  if (UNANSWERABLE.has(type)) return { abstained: abstains };
  const isRouted =
    type === "overview"
      ? answer.route === "overview"
      : answer.route === "retrieve" && labelOf(labelled, answer.parts[0]?.thread.id) === thread;
  // Paths are left out, since a key may be a number that is in one by chance.
  const text = answer.parts.flatMap((part) => [part.thread.title, ...part.lines.map((line) => line.text)]).join("\n");
  return {
    ...((thread || type === "overview") && { routed: isRouted }),
    falselyAbstained: abstains,
    ...(keys?.length && { holdsKeys: !abstains && matches(text, keys) }),
  };
}

const { values, positionals } = parseArgs({
  options: { verbose: { type: "boolean" }, embeddings: { type: "boolean" } },
  allowPositionals: true,
});
const encoder = values.embeddings ? await openBenchEncoder() : undefined;
for (const folder of positionals) {
  const seen = new Map<string, boolean[]>();
  for await (const labelled of casesIn(folder, encoder)) {
    const index = new EventIndex();
    for (const asked of labelled.labels.questions ?? []) {
      if (NOT_QUESTIONS.has(asked.type)) continue;
      const answer = await answerFrom(asked.q, { records: new AllRecords(), index, embed: embedderOf(encoder) });
      const figures = Object.entries(judge(labelled, asked, answer));
      for (const [figure, isHit] of figures) seen.set(figure, [...(seen.get(figure) ?? []), isHit]);
      const faults = figures
        .filter(([figure, isHit]) => isHit === (figure === "falselyAbstained"))
        .map(([name]) => name);
      if (values.verbose && faults.length)
        console.log(`## ${labelled.name} [${faults}] ${asked.q}\n${answerText(answer)}`);
    }
  }
  const shown = [...seen].map(([figure, all]) => {
    const hits = all.filter(Boolean).length;
    return `${figure}=${hits}/${all.length} (${(hits / all.length).toFixed(3)})`;
  });
  console.log(folder, ...shown);
}
