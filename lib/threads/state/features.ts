import { fold } from "../../text/fold";
import { isStopWord, stem } from "../../text/words";
import { type Cue, hasCue } from "../cues";

/** Japanese grammar is in single kana and a verb's meaning in its kanji, so those are a token each. */
const TOKEN = /[a-z][a-z']*|\d[\d.,]*\d|[ァ-ヶー]+|\S/gu;
const UNSPACED = /[ぁ-ん\p{Script=Han}]/u;
const HINTS: Cue[] = [
  "question",
  "unsure",
  "hearsay",
  "goal",
  "decided",
  "reversal",
  "rejected",
  "tried",
  "outcome",
  "blocked",
  "resolved",
  "next",
  "negation",
  "assent",
];

/** What is left of a word when its subject is taken out: "postgres it is" and "oak it is" have one shape. */
function shapeOf(token: string): string {
  if (/^\d/.test(token)) return "0";
  if (/^[ァ-ヶー\p{Script=Han}]/u.test(token)) return "W";
  if (!/^[a-z]/.test(token) || isStopWord(token)) return token;
  return `W${/(?:ed|ing)$/.exec(token)?.[0] ?? ""}`;
}

function runs(tokens: string[], least: number, most: number): string[] {
  const marked = ["^", ...tokens, "$"];
  return marked.flatMap((_, start) =>
    Array.from({ length: most - least + 1 }, (_, more) => start + least + more)
      .filter((end) => end <= marked.length)
      .map((end) => marked.slice(start, end).join(" ")),
  );
}

/** What the classifier sees of a sentence. Changing it needs `npm run train`. */
export function featuresOf(sentence: string): string[] {
  const text = fold(sentence).replace(/(?<![.。])[.。]+$/, "");
  const tokens = (text.match(TOKEN) ?? []).map((token) => token.replaceAll("'", ""));
  const shapes = tokens.map(shapeOf).filter((shape, index, all) => shape !== "W" || all[index - 1] !== "W");
  const isUnspaced = UNSPACED.test(text);
  return [
    ...new Set([
      ...runs(tokens, 1, isUnspaced ? 3 : 2),
      ...runs(shapes, 2, isUnspaced ? 4 : 3).map((run) => `~${run}`),
      ...tokens.map((token) => `*${stem(token)}`),
      ...HINTS.filter((cue) => hasCue(cue, sentence)).flatMap((cue) => [`?${cue}`, `?${cue} ${isUnspaced}`]),
      `#${Math.round(Math.log2(1 + tokens.length))} ${isUnspaced}`,
    ]),
  ];
}
