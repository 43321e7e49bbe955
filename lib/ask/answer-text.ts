import { present } from "../store/database";
import type { Language } from "../text/language";
import type { Answer, Line } from "./answer";
import { WORDING } from "./languages/wording";
import type { Reply } from "./model/consult";

/** What a line is, and whose words: "Decided", "An AI wrote (on an abandoned branch)". */
export function labelOf({ kind, by, isAbandoned, isSuperseded }: Line, language: Language): string {
  const wording = WORDING[language];
  const label = kind === "said" ? wording.said[by] : kind === "excerpt" ? wording.excerpt : wording.lists[kind];
  const marks = present([
    kind !== "said" && by === "other" ? wording.byOther : undefined,
    kind === "tried" && by === "assistant" ? wording.byAssistant : undefined,
    isSuperseded ? wording.superseded : undefined,
    isAbandoned ? wording.abandoned : undefined,
  ]);
  return marks.length ? `${label} (${marks.join(", ")})` : label;
}

/** What the thread at this place in an answer is to the question. */
export function roleOf({ route, language }: Answer, place: number): string {
  const wording = WORDING[language];
  if (route === "general") return wording.closest;
  return route === "retrieve" && place ? wording.otherThread : wording.thread;
}

export function answerText(answer: Answer): string {
  const parts = answer.parts.map(({ thread, lines }, place) =>
    [
      `${roleOf(answer, place)}: ${thread.title} (${thread.path})`,
      ...lines.map(
        (line) => `- ${labelOf(line, answer.language)}: ${line.text}\n  ${present([line.date, line.path]).join(" ")}`,
      ),
    ].join("\n"),
  );
  return `${present([answer.note, ...parts, answer.caveat]).join("\n\n")}\n`;
}

export function basisOf({ basis }: Reply, language: Language): string {
  const { byModel, fromWikipedia, ownKnowledge } = WORDING[language];
  return { history: byModel, wikipedia: fromWikipedia, knowledge: ownKnowledge }[basis];
}

/** A reply that the history bears out stands alone. Any other follows what the history has to say. */
export function replyText(reply: Reply, found: Answer): string {
  const cited = [...reply.sources.map(({ path }) => path), ...reply.articles.map(({ url }) => url)];
  const sources = cited.length
    ? `\n${WORDING[found.language].sources}:\n${cited.map((one) => `  ${one}\n`).join("")}`
    : "";
  const own = `${basisOf(reply, found.language)}:\n${reply.text}\n${sources}`;
  return reply.basis === "history" ? own : `${answerText(found)}\n${own}`;
}
