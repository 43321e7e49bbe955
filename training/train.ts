// Trains the sentence classifier: npm run train. With --folds, only measures it by cross-validation.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { openBenchEncoder } from "../bench/embedder";
import { blend, LABELS } from "../lib/threads/state/labels";
import { LIMITS } from "../lib/threads/state/thresholds";
import { type Example, readExamples } from "./examples";
import { meaningTrainer } from "./on-meaning";
import { trainOnWords } from "./on-words";

const OUTPUT = path.join(import.meta.dirname, "../lib/threads/state/weights");
const FOLDS = 5;
const [CHANGED, DECIDED] = [LABELS.indexOf("changed"), LABELS.indexOf("decided")];

const { values } = parseArgs({ options: { folds: { type: "boolean" }, model: { type: "string" } } });
const examples = readExamples();
const trainOnMeaning = await meaningTrainer(examples, await openBenchEncoder(values.model));

function report(name: string, results: { example: Example; odds: number[] }[]): void {
  const right = results.filter(({ example, odds }) => odds[example.label] === Math.max(...odds));
  const loss = results.reduce((sum, { example, odds }) => sum - Math.log(odds[example.label] ?? 0), 0);
  const isDeciding = (odds: number[]): boolean => (odds[CHANGED] ?? 0) + (odds[DECIDED] ?? 0) >= LIMITS.decided;
  const filed = results.filter(({ odds }) => isDeciding(odds));
  const decisions = results.filter(({ example }) => example.label === CHANGED || example.label === DECIDED);
  const hits = decisions.filter(({ odds }) => isDeciding(odds)).length;
  console.log(
    `  decisions: precision ${(hits / filed.length).toFixed(3)}, recall ${(hits / decisions.length).toFixed(3)}`,
  );
  console.log(
    `${name}: accuracy ${(right.length / results.length).toFixed(3)}, loss ${(loss / results.length).toFixed(3)}`,
  );
}

/** Each fold is one stretch of every file, so that a project's sentences are not on both sides. */
function crossValidate(): void {
  const scored = Array.from({ length: FOLDS }, (_, fold) => {
    const isHeld = ({ place }: Example): boolean => Math.floor(place * FOLDS) === fold;
    const rest = examples.filter((example) => !isHeld(example));
    const [words, meaning] = [trainOnWords(rest), trainOnMeaning(rest)];
    return examples
      .filter(isHeld)
      .map((example) => ({ example, words: words.score(example), meaning: meaning.score(example) }));
  }).flat();
  console.log(`${examples.length} sentences, ${LABELS.length} labels`);
  report(
    "words",
    scored.map(({ example, words }) => ({ example, odds: blend(words) })),
  );
  report(
    "meaning",
    scored.map(({ example, meaning }) => ({ example, odds: blend(meaning) })),
  );
  report(
    "both",
    scored.map(({ example, words, meaning }) => ({ example, odds: blend(words, meaning) })),
  );
}

const save = (name: string, json: string): void => writeFileSync(path.join(OUTPUT, name), `${json}\n`);

if (values.folds) crossValidate();
else {
  save("words.json", JSON.stringify(trainOnWords(examples).stored, null, "\t"));
  save("meaning.json", JSON.stringify(trainOnMeaning(examples).stored).replaceAll("],", "],\n"));
}
