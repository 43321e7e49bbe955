import type { LoggedEvent } from "../events/event";
import { letters } from "../text/fold";
import { type Sentence, sentences } from "../text/sentences";
import { similarity } from "../text/similarity";
import { hasCue, pickedNumber } from "./cues";

/** A longer sentence is pasted material, or says too much to be filed under one heading. */
const LONGEST_SENTENCE = 400;
/** People put their own words before or after what they paste. */
const SENTENCES_AT_EACH_END = 12;
/** An edited sentence this like the one that it replaces says nothing new. */
const ONLY_CORRECTED = 0.8;

/** In order of precedence: "it works on Android, but I'm stuck on the iPhone" is a blocker. */
const REPORTS = ["tried", "blocked", "resolved", "next", "goal"] as const;

export type RemarkKind = "goal" | "decided" | "rejected" | "suggested" | "tried" | "blocked" | "next" | "resolved";

/** Something that one event says about the state of the work. */
export interface Remark {
  kind: RemarkKind;
  text: string;
  event: LoggedEvent;
  /** The reply whose words the user adopted. */
  adoptedFrom?: LoggedEvent;
}

export function sentencesOf({ text }: LoggedEvent): Sentence[] {
  const all = sentences(text);
  const read = all.filter((_, index) => index < SENTENCES_AT_EACH_END || index >= all.length - SENTENCES_AT_EACH_END);
  return read.filter((sentence) => sentence.text.length <= LONGEST_SENTENCE);
}

/** Words in quotation marks are somebody else's, or a name. */
const unquoted = (text: string): string => text.replace(/"[^"]{0,300}"|“[^”]{0,300}”|「[^」]{0,300}」/g, "_");

function kindOf(sentence: string): RemarkKind | undefined {
  const text = unquoted(sentence);
  const isSure = !hasCue("unsure", text);
  if (isSure && !hasCue("hearsay", text)) {
    if (hasCue("rejected", text)) return "rejected";
    if (hasCue("decided", text)) return "decided";
  }
  return isSure ? REPORTS.find((kind) => hasCue(kind, text)) : undefined;
}

/** What "the second one" or "yes, do that" means. It means nothing unless the reply leaves only one reading. */
function adopted(event: LoggedEvent, reply: LoggedEvent): string | undefined {
  const number = pickedNumber(event.text);
  if (number === undefined && !hasCue("assent", event.text.trim())) return undefined;
  const said = sentences(reply.text);
  if (number === undefined) {
    const last = said.at(-1);
    if (!last || !hasCue("offer", last.text)) return undefined;
    const before = said.at(-2);
    return `${before?.line === last.line ? `${before.text} ` : ""}${last.text} → ${event.text.trim()}`;
  }
  const option = said.filter((sentence) => sentence.item === number);
  return new Set(option.map((sentence) => sentence.line)).size === 1 ? option[0]?.text : undefined;
}

/** Only the user's own words can decide, reject or report. An AI's words can only suggest, and other people's do neither. */
export function remarksOf(event: LoggedEvent, answered: LoggedEvent | undefined): Remark[] {
  // A commit message is written in orders ("Use a map here"), which the cues would take for decisions.
  if (event.actor === "other" || event.kind === "commit") return [];
  if (event.actor === "assistant") {
    const proposals = sentencesOf(event).filter(({ text }) => hasCue("suggestion", text) && !/[:：?？]$/.test(text));
    return proposals.map(({ text }) => ({ kind: "suggested", text, event }));
  }
  const choice =
    answered?.actor === "assistant" && event.text.length < LONGEST_SENTENCE ? adopted(event, answered) : undefined;
  if (choice) return [{ kind: "decided", text: choice, event, adoptedFrom: answered }];

  const said = sentencesOf(event);
  const replaced = sentences(event.text.match(/(?<=^> was: ).*/gm)?.join("\n") ?? "");
  // The lists of a long message are mostly a plan or a document that was pasted in.
  const isDocument = said.length > SENTENCES_AT_EACH_END;
  return said.flatMap(({ text, line, item }, index): Remark[] => {
    // Whoever ticks a to-do, or mends the spelling of a sentence, need not have written it.
    const isListed = item !== undefined && (isDocument || /^\[[x ]\]/.test(text));
    const isOthers = isListed || replaced.some((old) => similarity(letters(old.text), letters(text)) >= ONLY_CORRECTED);
    const kind = isOthers ? undefined : kindOf(text);
    if (!kind) return [];
    const following = said[index + 1];
    const endsLater =
      kind === "tried" && !hasCue("outcome", text) && following?.line === line && hasCue("outcome", following.text);
    return [{ kind, text: endsLater ? `${text} ${following.text}` : text, event }];
  });
}
