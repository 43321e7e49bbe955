import type { Passage } from "../../store/citations";
import type { Article, CrystalSource } from "../../store/crystals";
import type { Edge, Memory } from "../../store/memories";
import { clip } from "../../text/fold";
import { languageOf } from "../../text/language";
import { joined } from "../../threads/state/quotation";
import { subjectOf, without } from "../../threads/state/subject";
import { SECTIONS } from "../languages/wording";
import { WORDINGS } from "../marks";
import type { Source } from "../source";
import { highest, type Rarity, termsIn } from "../topic";
import { type Line, linesOf } from "./lines";
import { literal } from "./literal";
import { sectionedBody } from "./sections";
import { titleOf } from "./title";

const LONGEST_ADDS = 140;

const memoriesOf = ({ memory, seconded, against }: Line): Memory[] => [memory, ...seconded, ...against];
const eventsOf = ({ event, quotes }: Memory): number[] => (quotes === undefined ? [event] : [event, quotes]);

const leadInOf = (text: string): string => /^.{1,60}?[:：] /.exec(text)?.[0] ?? "";

/** Items of one list are put on one line, with their lead-in once. */
function gathered(passages: readonly Passage[]): Passage[] {
  const lines: Passage[] = [];
  for (const passage of passages) {
    const [last, leadIn] = [lines.at(-1), leadInOf(passage.text)];
    if (last && leadIn && last.text.startsWith(leadIn) && String(last.cites) === String(passage.cites))
      last.text = joined([last, { text: passage.text.slice(leadIn.length) }]);
    else lines.push({ ...passage });
  }
  return lines;
}

/** The sources in the order in which they are cited. What each adds is its point that the others make least. */
function sourcesOf(used: readonly Memory[]): CrystalSource[] {
  return [...new Set(used.flatMap(eventsOf))].flatMap((event) => {
    const own = used.filter((memory) => memory.event === event);
    const others = termsIn(used.filter((memory) => memory.event !== event));
    const points = own.length ? own : used.filter(({ quotes }) => quotes === event);
    return highest(points, ({ text }) => without(subjectOf(text), others).size, 1).map(
      ({ container, source, text }) => ({
        event,
        container,
        source,
        memories: own.map(({ id }) => id),
        adds: clip(text.replaceAll("`", ""), LONGEST_ADDS),
      }),
    );
  });
}

/** An article in its sources' own words, ordered by who says what. */
export function extractOf(cluster: readonly Source[], edges: readonly Edge[], rarity: Rarity): Article {
  const found = linesOf(cluster, edges, rarity);
  const lines = SECTIONS.flatMap((section) => found.filter((line) => line.section === section));
  const used = [...new Set(lines.flatMap(memoriesOf))];
  const sources = sourcesOf(used);
  const language = languageOf(used.map(({ text }) => text).join(" "));
  const { headings, voices, however } = WORDINGS[language];

  const passage = (text: string, cited: readonly Memory[]): Passage => {
    const events = cited.flatMap(eventsOf);
    return { text, cites: sources.flatMap(({ event }, at) => (events.includes(event) ? [at + 1] : [])), code: [] };
  };
  const written = ({ memory, seconded, against }: Line): Passage[] =>
    against.length
      ? [
          passage(`- ${voices[memory.by]}${literal(memory.text)}`, [memory]),
          ...against.map((later) => passage(`- ${however}${voices[later.by]}${literal(later.text)}`, [later])),
        ]
      : [passage(`- ${literal(memory.text)}`, [memory, ...seconded])];
  const body = sectionedBody(headings, (section) => {
    const own = lines.filter((line) => line.section === section).flatMap(written);
    return section === "disputed" ? own : gathered(own);
  });
  const cited = cluster.filter((one) => sources.some(({ event }) => event === one.event));
  return { title: titleOf(cited, language), body, sources };
}
