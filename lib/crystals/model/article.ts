import type { Passage } from "../../store/citations";
import type { Article } from "../../store/crystals";
import type { Memory } from "../../store/memories";
import { languageOf } from "../../text/language";
import { literal } from "../article/literal";
import { sectionedBody } from "../article/sections";
import type { Section } from "../languages/wording";
import { WORDINGS } from "../marks";
import type { Brief } from "./brief";
import type { Checked } from "./reply";

interface Point {
  section: Section;
  memories: Memory[];
  /** Markdown. */
  text: string;
}

/** The memories decide under which heading a line goes. The model has no say in it. */
function sectionOf(memories: readonly Memory[]): Section {
  if (memories.every(({ by }) => by === "user"))
    return memories.every(({ stance }) => stance === "decision") ? "decided" : "noted";
  if (memories.some(({ stance }) => stance === "suggestion")) return "suggested";
  return memories.some(({ by }) => by === "assistant") ? "explained" : "read";
}

/**
 * The model's lines, under the extract's headings and with its sources. Nothing of the extract is lost: a memory that
 * no line stands for, and each side of a disagreement, is given as restated, or else in its own words.
 */
export function articleFrom({ article, memories, edges }: Brief, checked: Checked): Article {
  const { headings, voices, however } = WORDINGS[languageOf(memories.map(({ text }) => text).join(" "))];
  const said = (memory: Memory): string => literal(checked.restated.get(memory) ?? memory.text);
  const challenges = edges.filter(
    (edge) =>
      (checked.retyped.find(({ from, to }) => from === edge.from && to === edge.to) ?? edge).type === "challenges",
  );
  const points: Point[] = [];
  const isMade = (memory: Memory): boolean => points.some((point) => point.memories.includes(memory));
  const addSide = (memory: Memory, lead: string): number =>
    points.push({ section: "disputed", memories: [memory], text: `${lead}${voices[memory.by]}${said(memory)}` });

  for (const memory of memories) {
    const against = memories.filter(({ id }) => challenges.some(({ from, to }) => from === id && to === memory.id));
    if (!against.length) continue;
    addSide(memory, "");
    for (const later of against) addSide(later, however);
  }
  const disputed = new Set(memories.filter(isMade));
  for (const { memories: cited, text } of checked.lines)
    if (!cited.some((memory) => disputed.has(memory)) && !cited.every(isMade))
      points.push({ section: sectionOf(cited), memories: cited, text: literal(text) });
  for (const memory of memories)
    if (!isMade(memory)) points.push({ section: sectionOf([memory]), memories: [memory], text: said(memory) });

  const passage = (text: string, cited: readonly Memory[]): Passage => ({
    text,
    cites: article.sources.flatMap(({ event }, at) =>
      cited.some((memory) => memory.event === event || memory.quotes === event) ? [at + 1] : [],
    ),
    code: [],
  });
  const body = sectionedBody(headings, (section) =>
    points.filter((point) => point.section === section).map((one) => passage(`- ${one.text}`, one.memories)),
  );
  return {
    title: checked.title ?? article.title,
    body,
    sources: article.sources.map((source) => ({ ...source, adds: checked.adds.get(source.event) ?? source.adds })),
  };
}
