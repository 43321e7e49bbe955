import { clip, fold, oneLine } from "../text/fold";
import { stem, UNSPACED } from "../text/words";
import { phrasePattern } from "./phrase";
import type { Marks } from "./searcher";

const LENGTH = 160;
const BEFORE = 30;
/** A match further in than this is not shown. */
const CHARACTERS_READ = 200_000;
const MOST_MATCHES = 300;
const SPACED_WORD = new RegExp(`(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`, "gu");
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");

/** A stretch of plain text. */
export interface Piece {
  text: string;
  isMatch: boolean;
}

interface Place {
  start: number;
  end: number;
  /** Of the term or phrase that is there. */
  name: string;
}

function placesIn(flat: string, { terms, phrases }: Marks): Place[] {
  const wanted = new Set(terms);
  const places: Place[] = [];
  for (const { 0: word, index } of flat.matchAll(SPACED_WORD)) {
    const name = stem(fold(word));
    if (wanted.has(name)) places.push({ start: index, end: index + word.length, name });
  }
  for (const name of [...phrases, ...terms.filter((term) => IS_UNSPACED.test(term))])
    for (const { 0: found, index } of flat.matchAll(phrasePattern(name, "gi")))
      places.push({ start: index, end: index + found.length, name });
  return places.sort((a, b) => a.start - b.start).slice(0, MOST_MATCHES);
}

/** The start of the stretch with the most different matches, at a word's start where there is one. */
function bestStart(flat: string, places: readonly Place[]): number {
  const variety = places.map(({ start }) => {
    const shown = places.filter((other) => other.start >= start && other.end <= start + LENGTH - BEFORE);
    return new Set(shown.map(({ name }) => name)).size;
  });
  const first = places[variety.indexOf(Math.max(...variety))]?.start ?? 0;
  if (first <= BEFORE || flat.length <= LENGTH) return 0;
  const lead = flat.slice(first - BEFORE, first);
  return first - BEFORE + (lead.indexOf(" ") + 1 || Number(/^[\uDC00-\uDFFF]/.test(lead)));
}

/** The stretch of a text that matches best, on one line, in pieces. */
export function highlighted(text: string, marks: Marks): Piece[] {
  const flat = oneLine(text.slice(0, CHARACTERS_READ).normalize("NFKC"));
  const places = placesIn(flat, marks);
  const from = bestStart(flat, places);
  const shown = clip(flat.slice(from), LENGTH);
  const pieces: Piece[] = from ? [{ text: "…", isMatch: false }] : [];
  let done = 0;
  const take = (until: number, isMatch: boolean): void => {
    const [part, last] = [shown.slice(done, Math.max(done, until)), pieces.at(-1)];
    done += part.length;
    if (last?.isMatch === isMatch) last.text += part;
    else if (part) pieces.push({ text: part, isMatch });
  };
  for (const { start, end } of places) {
    take(start - from, false);
    take(end - from, true);
  }
  take(shown.length, false);
  return pieces;
}
