import type { Search } from "../search/index-channel";
import { isCommon, stem } from "../text/words";
import { hasCue } from "../threads/cues";
import { embedQuery } from "../threads/embedder/channel";
import { vectorFrom } from "../threads/embedder/meaning";
import type { Records } from "../vfs/records";
import type { Answer } from "./answer";
import { RULES } from "./languages/all";
import { overview } from "./overview";
import { type Question, readQuestion } from "./question";
import { notRecorded, retrieve } from "./retrieve";
import { reach } from "./subgraph";
import { rootOf } from "./subject";

const OVERVIEW_WORDS = new Set(RULES.flatMap(({ overviewWords }) => overviewWords.map(stem)));

/** All that an answer is made from. It can tell no more than `records` shows. */
export interface History {
  records: Records;
  index: Search;
  embed?: typeof embedQuery;
  now?: number;
}

const namedIn = ({ subject }: Question): string[] =>
  subject.map(stem).filter((term) => !OVERVIEW_WORDS.has(rootOf(term)));

/** It asks about the work, and names no piece of it. */
function isAboutAll(question: Question): boolean {
  const [{ soundsGeneral, intent, span, fact }, named] = [question, namedIn(question)];
  if (soundsGeneral) return named.every(isCommon);
  return !named.length && (intent !== undefined || (span !== undefined && !fact));
}

/** Answers with no language model. Throws a `RangeError` for a question that is empty or too long. */
export async function answerFrom(
  text: string,
  { records, index, embed = embedQuery, now = Date.now() }: History,
): Promise<Answer> {
  const question = readQuestion(text, now);
  if (isAboutAll(question)) return overview(question, records);
  if (!question.subject.length) return notRecorded(question);
  const embedding = await embed(question.text);
  const { subject, reached } = await reach(question, { records, index, vector: embedding && vectorFrom(embedding) });
  const answer = await retrieve(question, subject, reached, records);
  // One stray word that leads nowhere is a way of speaking, unless it is a name.
  const isIdiom = hasCue("overview", text) && namedIn(question).length < 2 && !question.fact && !question.names.length;
  const leadsNowhere = answer.route === "general" || reached.every(({ events }) => !events.length);
  return isIdiom && leadsNowhere ? overview(question, records) : answer;
}
