import type { Search } from "../search/index-channel";
import { isCommon, stem } from "../text/words";
import { embedQuery } from "../threads/embedder/channel";
import { vectorFrom } from "../threads/meaning";
import type { Records } from "../vfs/records";
import type { Answer } from "./answer";
import { RULES } from "./languages/all";
import { overview } from "./overview";
import { type Question, readQuestion } from "./question";
import { notRecorded, retrieve } from "./retrieve";
import { reach } from "./subgraph";
import { weigh } from "./subject";

const OVERVIEW_WORDS = new Set(RULES.flatMap(({ overviewWords }) => overviewWords.map(stem)));

/** All that an answer is made from. It can tell no more than `records` shows. */
export interface History {
  records: Records;
  index: Search;
  embed?: typeof embedQuery;
  now?: number;
}

/** It asks about the work, and names no piece of it. */
function isAboutAll({ subject, soundsGeneral, intent, span, fact }: Question): boolean {
  const named = subject.map(stem).filter((term) => !OVERVIEW_WORDS.has(term));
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
  const [subject, embedding] = await Promise.all([weigh(question.subject, records, index), embed(question.text)]);
  const reached = await reach(question, subject, { records, index, vector: embedding && vectorFrom(embedding) });
  return retrieve(question, subject, reached, records);
}
