import { clip, fold, oneLine } from "../text/fold";
import { stem, words } from "../text/words";

const LENGTH = 160;
const BEFORE = 40;

/** The stretch of a text around the first word that it shares with a query. */
export function snippet(text: string, query: string): string {
  const flat = oneLine(text.normalize("NFKC"));
  const folded = fold(flat);
  const places = words(query).map((word) =>
    folded.includes(word) ? folded.indexOf(word) : folded.indexOf(stem(word)),
  );
  const first = Math.min(...places.filter((place) => place >= 0));
  const start = Number.isFinite(first) && first > BEFORE ? first - BEFORE : 0;
  return `${start ? "…" : ""}${clip(flat.slice(start).replace(/^[\uDC00-\uDFFF]/, ""), LENGTH)}`;
}
