import { fold } from "./fold";
import { plain, proseLines } from "./sentences";
import { isCommon, isStopWord, stem } from "./words";

/** What a text is about. `name` is the folded form that two mentions share; `label` is as it was written. */
export interface Entity {
  name: string;
  label: string;
}

const MOST_ENTITIES = 40;
const LONGEST_NAME = 80;

/** Each pattern takes its text out of play, so the more exact ones come first. */
const PATTERNS: RegExp[] = [
  // org/repo#231, #231, PAY-142
  /(?<![\w./-])(?:[\w.-]{1,40}\/[\w.-]{1,60})?#\d{1,7}\b|\b[A-Z]{2,10}-\d{1,6}\b/g,
  // src/auth.ts, jest.retryTimes, notes.md
  /(?<![\w./-])(?:[\w.@-]{0,40}\/){0,8}[A-Za-z_][\w-]{1,40}(?:\.[A-Za-z][\w-]{0,30}){1,3}/g,
  // snake_case, camelCase, PascalCase
  /\b[A-Za-z][A-Za-z0-9]{0,30}(?:_[A-Za-z0-9]{1,30}){1,6}\b|\b[A-Za-z]{0,20}[a-z][A-Z][A-Za-z0-9]{0,40}\b/g,
  // JWT, PDFs, SQLite, S3, fail2ban
  /\b[A-Z]{2,12}[a-z]{0,12}\b|\b[A-Za-z]{1,12}\d[A-Za-z\d]{0,10}\b/g,
  // A capitalised name inside a sentence, or any Latin word among Japanese.
  /(?<=[a-z,;] )[A-Z][a-zà-öø-ÿ]{2,20}(?: [A-Z][a-zà-öø-ÿ]{2,20}){0,2}(?![\wà-öø-ÿ])|(?<=[ぁ-んァ-ヶ一-龠、。] ?)[A-Za-z][A-Za-z-]{2,30}|\b[A-Za-z][A-Za-z-]{2,30}(?= ?[ぁ-ん])/g,
  // Japanese nouns are mostly runs of katakana or of kanji: 保存先, リフレッシュトークン
  /[ァ-ヶ][ァ-ヶー]{2,24}|[一-龠々]{2,12}/g,
];
const WORD_PAIR = /(?<![\wà-öø-ÿ])([a-zà-öø-ÿ]{3,20})(?=[ -]([a-zà-öø-ÿ]{3,20})(?![\wà-öø-ÿ]))/g;
const LINK = /\bhttps?:\/\/[^\s<>)\]"']{1,2000}/g;
const GITHUB_REFERENCE = /^https:\/\/github\.com\/([\w.-]+\/[\w.-]+)\/(?:issues|pull)\/(\d+)/;

/** `org/repo#231` for a link to an issue or a pull request. */
export function referenceOf(url: string): string | undefined {
  const match = GITHUB_REFERENCE.exec(url);
  return match ? fold(`${match[1]}#${match[2]}`) : undefined;
}

const isTelling = (word: string): boolean => !isStopWord(word) && !isCommon(stem(word));

/** Two telling words that come together more than once, such as "refresh token". */
function repeatedPairs(text: string): string[] {
  const counts = new Map<string, number>();
  for (const [, first = "", second = ""] of fold(text).matchAll(WORD_PAIR)) {
    if (!isTelling(first) || !isTelling(second)) continue;
    const pair = `${first} ${second.replace(/(?<![su])s$/, "")}`;
    counts.set(pair, (counts.get(pair) ?? 0) + 1);
  }
  return [...counts].filter(([, count]) => count > 1).map(([pair]) => pair);
}

/** The entities of English or Japanese Markdown. Code blocks are left out: their names are mostly incidental. */
export function entities(markdown: string): Entity[] {
  const found = new Map<string, string>();
  const take = (label: string): string => {
    const singular = label.replace(/(?<=[A-Z]{2})s$/, "");
    const name = fold(singular);
    if (name.length <= LONGEST_NAME && isTelling(name) && !found.has(name)) found.set(name, singular);
    return " _ ";
  };
  let text = proseLines(markdown).join("\n").normalize("NFKC");
  for (const [link] of text.matchAll(LINK)) {
    const reference = referenceOf(link);
    if (reference) take(reference);
  }
  text = plain(text)
    .replace(LINK, " ")
    .replace(/\[redacted[^\]]{0,20}\]/g, " ");
  const pairs = repeatedPairs(text);
  for (const pattern of PATTERNS) text = text.replace(pattern, take);
  pairs.forEach(take);
  return [...found].slice(0, MOST_ENTITIES).map(([name, label]) => ({ name, label }));
}
