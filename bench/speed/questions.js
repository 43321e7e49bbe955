import { readFileSync } from "node:fs";
import { Random } from "../random";

const JAPANESE = /[ぁ-ん]/;
const JAPANESE_SHARE = 0.25;
/** A whole sentence, with nothing that a shell or a filter would read. */
const SENTENCE = {
  en: /(?<=^|[.?] )[A-Z][\w ,-]{50,160}[.?](?= |$)/,
  ja: /(?<=^|[。？])[^。？\n'":]{20,70}[。？]/,
};

/** Different sentences that the user wrote somewhere in a store's history, a quarter of them in Japanese. */
export function questionsIn(store, count) {
  const found = { en: new Set(), ja: new Set() };
  for (const line of readFileSync(store.file, "utf8").trim().split("\n")) {
    const { actor, text } = JSON.parse(line);
    const language = JAPANESE.test(text) ? "ja" : "en";
    const sentence = actor === "user" && SENTENCE[language].exec(text)?.[0];
    if (sentence) found[language].add(sentence);
  }
  const [random, pools] = [new Random(1), { en: [...found.en], ja: [...found.ja] }];
  return Array.from({ length: count }, (_, at) => {
    const pool = pools[(at + 1) % (1 / JAPANESE_SHARE) ? "en" : "ja"];
    return pool.splice(random.below(pool.length), 1)[0];
  }).filter(Boolean);
}

/** Runs in the panel. Gives the time that the `search` command takes for each query. */
export async function timeSearches(queries) {
  const times = [];
  for (const query of queries) {
    const start = performance.now();
    const { stdout, stderr } = await globalThis.baton.sh(`search -- '${query}'`);
    times.push(performance.now() - start);
    if (!stdout) throw new Error(`${query}: ${stderr}`);
  }
  return times;
}
