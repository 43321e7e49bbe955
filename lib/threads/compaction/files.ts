import type { SummaryLine } from "../../store/boundaries";
import { endsOf, type Numbered } from "./quotes";

/** Endings that are seldom anything but a file's. `.log`, `.env` and `.c` are more often a property in code. */
const ENDINGS = [
  "tsx? jsx? [mc]js vue svelte py ipynb rb go rs java kt swift cpp hpp cs php lua dart scala exs? sh ps1 sql nix tf",
  "html? s?css jsonl? ya?ml toml xml ini conf proto gradle mdx? rst tex bib txt [ct]sv parquet",
  "pdf docx? xlsx? pptx? odt ods epub png jpe?g gif svg webp heic psd mp[34] wav mov zip",
];
/** The ending is sought first and the name read back from it, which is many times quicker than trying every word. */
const ENDING = new RegExp(`\\.(?:${ENDINGS.join(" ").replaceAll(" ", "|")})(?![\\w(-]|\\.\\w)`, "g");
const LONGEST_NAME = 120;
/** A name in Latin letters, or one in Japanese up to the particle before it: 見積書_v2.xlsx. */
const NAME_CHARACTER = /[\w./\\@~:\-À-ɏァ-ヶー一-龠々]/;
/** An address, or a path with a part left out. */
const NOT_A_PATH = /\/\/|^www\.|^-|\.{3}/;
const PRODUCT = /^(?:node|next|nuxt|vue|react|express|three|d3|chart|nest|angular|ember|alpine|solid|p5)\.js$/i;
/** A file that the user names matters more than one that a reply passes over. */
const WEIGHTS = { user: 4, assistant: 1, other: 1 };

function namesIn(text: string): string[] {
  return [...text.matchAll(ENDING)].flatMap(({ index, 0: ending }) => {
    let start = index;
    while (index - start < LONGEST_NAME && NAME_CHARACTER.test(text[start - 1] ?? "")) start--;
    const run = text.slice(start, index);
    // Japanese puts no space between a noun and a Latin name: 設定ファイルconfig.json.
    const stem = run.replace(/^.*:|^@|^[ァ-ヶー一-龠々]+(?=[A-Za-z]{3})/g, "");
    const isWhole = run.length < LONGEST_NAME && !/[%*>}]/.test(text[start - 1] ?? "") && !NOT_A_PATH.test(run);
    const isName = isWhole && /\p{L}[^\p{L}/\\]*$|\d{4}$/u.test(stem);
    return isName && !PRODUCT.test(stem + ending) ? [stem + ending] : [];
  });
}

/** The files that messages name, the most talked of first, each where its fullest path was first written. */
export function filesIn(messages: readonly Numbered[]): SummaryLine[] {
  const files = new Map<string, { line: SummaryLine; weight: number }>();
  for (const { event, number } of messages)
    for (const text of new Set(namesIn(endsOf(event.text)))) {
      const known = files.get(text) ?? { line: { kind: "file", text, by: event.actor, number }, weight: 0 };
      known.weight += WEIGHTS[event.actor];
      files.set(text, known);
    }
  // `auth.ts` and `src/auth.ts` are taken to be the first `…/src/auth.ts` that was named.
  for (const [path, file] of files)
    for (const { index } of path.matchAll(/\//g)) {
      file.weight += files.get(path.slice(index + 1))?.weight ?? 0;
      files.delete(path.slice(index + 1));
    }
  return [...files.values()].sort((a, b) => b.weight - a.weight).map(({ line }) => line);
}
