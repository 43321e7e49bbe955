import { clip, fold } from "../../text/fold";
import type { Language } from "../../text/language";
import { isStopWord, terms } from "../../text/words";
import { isTelling } from "../../threads/state/subject";
import { WORDINGS } from "../marks";
import type { Source } from "../source";
import { highest } from "../topic";

const LONGEST_TITLE = 80;
const MOST_WORDS = 3;
/** Latin words with single spaces between them, or a Japanese compound. */
const RUN = /[A-Za-z][\w'’-]*(?:[./][\w-]+)*(?: [A-Za-z][\w'’-]*(?:[./][\w-]+)*)*|[ァ-ヶー一-龠々]{2,16}/g;

/** Every few words in a row that could name something. */
function phrasesIn(text: string): string[] {
  return [...text.matchAll(RUN)].flatMap(([run]) => {
    const words = run.split(" ");
    return words.flatMap((_, start) => {
      const rest = words.slice(start, start + MOST_WORDS);
      const end = rest.findIndex((word) => isStopWord(fold(word)));
      return (end < 0 ? rest : rest.slice(0, end)).map((_word, last) => rest.slice(0, last + 1).join(" "));
    });
  });
}

/** Names a topic by the phrases that its sources have in common. */
export function titleOf(sources: readonly Source[], language: Language): string {
  const found = new Map<string, { phrase: string; parts: string[]; containers: Set<string> }>();
  for (const { container, title = "", memories } of sources)
    for (const phrase of [...memories.map(({ text }) => text), title].flatMap(phrasesIn)) {
      const parts = terms(phrase);
      const entry = found.get(parts.join(" ")) ?? { phrase, parts, containers: new Set() };
      if (parts.some(isTelling)) found.set(parts.join(" "), entry);
      entry.containers.add(container);
    }
  const weight = (term: string): number => {
    const weights = sources.map(({ topic }) => topic.get(term) ?? 0);
    return weights.reduce((a, b) => a + b) - Math.max(...weights) / 2;
  };
  const ranked = highest(
    [...found.values()],
    ({ parts, containers }) => parts.reduce((sum, term) => sum + weight(term), 0) * (containers.size > 1 ? 1 : 0.4),
  );
  const [first] = ranked;
  const second = ranked.find(({ parts }) => !parts.some((term) => first?.parts.includes(term)));
  const title = [first, second].flatMap((one) => one?.phrase ?? []).join(WORDINGS[language].and);
  return clip(
    title.replace(/^[a-z](?=[a-z]*\b)/, (letter) => letter.toUpperCase()),
    LONGEST_TITLE,
  );
}
