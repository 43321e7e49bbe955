import { letters } from "../text/fold";
import type { Article } from "./crystals";

/** Only at the end of a line, so that `rows[1]` in a sentence is no citation. */
const CITATIONS = /(?<=^|\s)(?:\[\d{1,3}\] ?){1,50}$/;
/** What an edit may leave of a citation: words after it, or a full stop. */
const STRAY_CITATIONS = /(?<=^|\s)(?:\[\d{1,3}\]){1,50}(?!\()/g;
const FENCE = /^\s*(`{3,}|~{3,})/;

/** A line of a crystal's body, with the code block that follows it. */
export interface Passage {
  text: string;
  /** Places in `sources`, from 1. */
  cites: number[];
  code: string[];
}

export function passagesOf(body: string): Passage[] {
  const passages: Passage[] = [];
  let fence: string | undefined;
  for (const line of body.split("\n")) {
    const mark = FENCE.exec(line)?.[1];
    if (fence || mark) {
      const blanks = fence ? [] : passages.splice(passages.findLastIndex(({ text }) => text) + 1);
      if (!passages.length) passages.push({ text: "", cites: [], code: [] });
      passages.at(-1)?.code.push(...blanks.map(() => ""), line);
      fence = !fence ? mark : mark?.startsWith(fence) && line.trim() === mark ? undefined : fence;
      continue;
    }
    const marks = CITATIONS.exec(line.trimEnd())?.[0] ?? "";
    const text = line.trimEnd().slice(0, line.trimEnd().length - marks.length);
    passages.push({ text: text.trimEnd(), cites: (marks.match(/\d+/g) ?? []).map(Number), code: [] });
  }
  return passages;
}

export const bodyOf = (passages: readonly Passage[]): string =>
  passages
    .flatMap(({ text, cites, code }) => [`${text} ${cites.map((place) => `[${place}]`).join("")}`.trimEnd(), ...code])
    .join("\n")
    .trim();

const isHeading = (passage: Passage | undefined): boolean => /^#{1,6} /.test(passage?.text ?? "");

/** An article without some of its sources, and without every passage that cites or quotes them. */
export function withoutSources(article: Article, events: ReadonlySet<number>, quotes: readonly string[]): Article {
  const sources = article.sources.filter(({ event }) => !events.has(event));
  const placeOf = (before: number): number => sources.findIndex((source) => source === article.sources[before - 1]) + 1;
  const isGone = (place: number): boolean => events.has(article.sources[place - 1]?.event ?? -1);
  const strayIn = ({ text, cites }: Passage): number[] =>
    cites.length ? [] : (text.match(STRAY_CITATIONS)?.join("").match(/\d+/g) ?? []).map(Number);
  const renumbered = (marks: string): string =>
    marks.replace(/\d+/g, (place) => String(placeOf(Number(place)) || place));
  const said = quotes.map(letters).filter(Boolean);
  const kept = passagesOf(article.body)
    .filter((passage) => ![...passage.cites, ...strayIn(passage)].some(isGone))
    .filter(({ text }) => !said.some((quote) => letters(text).includes(quote)))
    .map(({ text, cites, code }) => ({
      text: cites.length ? text : text.replace(STRAY_CITATIONS, renumbered),
      cites: cites.map(placeOf).filter(Boolean),
      code,
    }));
  const isEmptySection = (passage: Passage, index: number): boolean => {
    const next = kept.slice(index + 1).find(({ text }) => text);
    return isHeading(passage) && !passage.code.length && (!next || isHeading(next));
  };
  const body = bodyOf(kept.filter((passage, index) => !isEmptySection(passage, index))).replace(/\n{3,}/g, "\n\n");
  return { ...article, body, sources };
}
