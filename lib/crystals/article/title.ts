import { clip, fold } from "../../text/fold";
import type { Language } from "../../text/language";
import { isStopWord, terms } from "../../text/words";
import { hasCue } from "../../threads/cues";
import { isTelling, subjectOf } from "../../threads/state/subject";
import { hasMark, WORDINGS } from "../marks";
import type { Source } from "../source";
import { highest } from "../topic";

const LONGEST_TITLE = 80;
const MOST_WORDS = 3;
const WORD = String.raw`\p{Script=Latin}[\p{Script=Latin}\w-]{0,80}(?:[./][\w-]+)*`;
const COMPOUND = "[ァ-ヶー一-龠々]{2,16}";
/** Latin words with single spaces between them, or Japanese compounds with 「の」 between them. */
const RUN = new RegExp(`${WORD}(?: ${WORD})*(?!['’\\w])|${COMPOUND}(?:の${COMPOUND})?`, "gu");
const JAPANESE = /[ぁ-んァ-ヶ一-龠]/;
const HEADLINE_BREAK = /[:：,|｜【】]| [-–—·] /;
/** Other sources bear out a headline when they use so many of its words, and such a share of them. */
const HEADLINE = { terms: 2, share: 0.5 };
/** What a phrase's score is multiplied by. */
const WORTH = { shared: 1.5, inTitle: 1.5, noun: 2, compound: 1.7 };
/** A second phrase is added if it scores this much of the first, and the first is short. */
const SECOND = { share: 0.3, afterTerms: 2 };

/** A term counts for little in the source that uses it most, so that a title says what the sources have in common. */
const ONE_SOURCE_DISCOUNT = 0.9;

interface Phrase {
  text: string;
  parts: string[];
  containers: Set<string>;
  isNoun: boolean;
  isInTitle: boolean;
}

/** Every few words in a row. They are taken for a noun if they follow an article or the like, and end a stretch. */
function phrasesIn(text: string): { text: string; isNoun: boolean }[] {
  return [...text.matchAll(RUN)].flatMap(({ 0: run, index }) => {
    const words = run.split(" ");
    if (run.includes("の")) return [run, ...run.split("の")].map((part) => ({ text: part, isNoun: true }));
    return words.flatMap((_, start) => {
      const before = `${text.slice(Math.max(0, index - 10), index)}${words.slice(0, start).join(" ")}${start ? " " : ""}`;
      const opens = !before || hasMark("beforeNoun", before);
      const rest = words.slice(start);
      const stop = rest.findIndex((word) => isStopWord(fold(word)));
      const stretch = stop < 0 ? rest : rest.slice(0, stop);
      return stretch.slice(0, MOST_WORDS).map((_word, last) => ({
        text: stretch.slice(0, last + 1).join(" "),
        isNoun: opens && last === stretch.length - 1,
      }));
    });
  });
}

function phrasesOf(sources: readonly Source[]): Phrase[] {
  const found = new Map<string, Phrase>();
  for (const { container, title = "", memories } of sources)
    for (const said of [...memories.map((memory) => memory.text), title])
      for (const { text, isNoun } of phrasesIn(said)) {
        const parts = terms(text);
        if (!parts.some(isTelling)) continue;
        const key = parts.join(" ");
        const phrase = found.get(key) ?? { text, parts, containers: new Set(), isNoun, isInTitle: false };
        if (isNoun && !phrase.isNoun) Object.assign(phrase, { text, isNoun });
        phrase.isInTitle ||= said === title;
        phrase.containers.add(container);
        found.set(key, phrase);
      }
  return [...found.values()];
}

/** The part of an article's or a video's title that the other sources bear out best, if they do. */
function headlineOf(sources: readonly Source[], language: Language): string | undefined {
  const parts = sources.flatMap((source) =>
    (source.title ?? "").split(HEADLINE_BREAK).map((part) => {
      const named = subjectOf(part);
      const others = sources.filter(({ container }) => container !== source.container);
      const borne = [...named].filter((term) => others.some(({ topic }) => topic.has(term)));
      const weight = others.reduce(
        (sum, { topic }) => sum + borne.reduce((all, term) => all + (topic.get(term) ?? 0), 0),
        0,
      );
      return {
        text: part.trim(),
        weight,
        isBorne: borne.length >= Math.max(HEADLINE.terms, HEADLINE.share * named.size),
      };
    }),
  );
  const fitting = parts.filter(
    ({ text, isBorne }) =>
      isBorne &&
      text.length <= LONGEST_TITLE &&
      JAPANESE.test(text) === (language === "ja") &&
      !hasMark("passing", text) &&
      !hasCue("question", text),
  );
  return highest(fitting, ({ weight }) => weight, 1)[0]?.text;
}

/** Names a topic as one of its sources does, or else by one or two phrases of words that they have in common. */
export function titleOf(sources: readonly Source[], language: Language): string {
  const headline = headlineOf(sources, language);
  if (headline) return headline;
  const isShared = (term: string): boolean => sources.filter(({ topic }) => topic.has(term)).length > 1;
  const weight = (term: string): number => {
    const weights = sources.map(({ topic }) => topic.get(term) ?? 0);
    return weights.reduce((a, b) => a + b) - ONE_SOURCE_DISCOUNT * Math.max(...weights);
  };
  const score = ({ parts, containers, isNoun, isInTitle }: Phrase): number =>
    parts.reduce((sum, term) => sum + weight(term), 0) *
    (containers.size > 1 ? WORTH.shared : 1) *
    (isInTitle ? WORTH.inTitle : 1) *
    (isNoun ? WORTH.noun : 1) *
    (parts.length > 1 ? WORTH.compound : 1);
  const [first, ...rest] = highest(
    phrasesOf(sources).filter(
      ({ parts, containers }) => containers.size > 1 || parts.every(isShared) || sources.length < 2,
    ),
    score,
  );
  if (!first) return "";
  const others = rest.filter(({ parts }) => !parts.some((term) => first.parts.includes(term)));
  const second = others.find(({ isNoun, text }) => isNoun || /[._A-Z]/.test(text.slice(1)));
  const isAdded =
    second &&
    (first.parts.length < 2 ||
      (first.parts.length <= SECOND.afterTerms && score(second) >= SECOND.share * score(first)));
  const title = isAdded ? `${first.text}${WORDINGS[language].and}${second.text}` : first.text;
  return clip(
    language === "en" ? title.replace(/^[a-z](?=[a-z]*(?: |$))/, (letter) => letter.toUpperCase()) : title,
    LONGEST_TITLE,
  );
}
