import { setTimeout as sleep } from "node:timers/promises";
import { type FailureKind, ModelError } from "../../lib/models/language/failure";
import type { LanguageModel } from "../../lib/models/language/model";
import { matches } from "../labelled-case";
import { seededRandom } from "./bootstrap";
import { hasAnswer, type Question } from "./cases";
import { type Trial, UNLIMITED } from "./trials";

/** Too few to copy the record out, which would hold every key. */
const REPLY_TOKENS = 100;
const ATTEMPTS = 4;
const PAUSE_MS = 5000;
const WORTH_RETRYING: FailureKind[] = ["rateLimit", "server"];
/** These come of one context. Any other failure would come of all, and ends the run. */
const COUNTED_AS_WRONG: FailureKind[] = ["tooLong", "timeout", "nonsense"];

const NOT_RECORDED = "not recorded";
const INSTRUCTIONS = [
  "Answer the user's question from the record of their work, as things stand at its end.",
  "Use one or two short sentences, in the record's own language and words, and name the specific things.",
  `If the record does not hold the answer, reply only "${NOT_RECORDED}", in English.`,
].join(" ");

export interface ReaderOptions {
  /** Read only at this budget, and the full history. */
  budget?: number;
  /** Read only this many questions, the same for every method and in every run. */
  questions?: number;
  onProgress?: (done: number, all: number) => void;
}

function sampleOf(trials: readonly Trial[], size?: number): Set<Question> {
  const random = seededRandom();
  const drawn = [...new Set(trials.map(({ question }) => question))].map((question) => ({ question, at: random() }));
  drawn.sort((a, b) => a.at - b.at);
  return new Set(drawn.slice(0, size).map(({ question }) => question));
}

async function replyTo(content: string, model: LanguageModel): Promise<string | undefined> {
  for (let attempt = 1; ; attempt++)
    try {
      const { text } = await model.complete({
        messages: [
          { role: "system", content: INSTRUCTIONS },
          { role: "user", content },
        ],
        maxTokens: REPLY_TOKENS,
      });
      return text.replace(/^\s*<think>.*?(?:<\/think>|$)/s, "").trim() || undefined;
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      if (COUNTED_AS_WRONG.includes(error.kind)) return undefined;
      if (!WORTH_RETRYING.includes(error.kind) || attempt === ATTEMPTS) throw error;
      await sleep(error.retryAfterMs ?? PAUSE_MS * attempt);
    }
}

/** Has a model answer from each context, and sets `readerIsRight`. Gives the number of trials that got no reply. */
export async function readTrials(
  trials: readonly Trial[],
  model: LanguageModel,
  options: ReaderOptions = {},
): Promise<number> {
  const sample = sampleOf(trials, options.questions);
  const wanted = trials.filter(
    ({ question, budget }) => sample.has(question) && [options.budget ?? budget, UNLIMITED].includes(budget),
  );
  const replies = new Map<string, string | undefined>();
  let failures = 0;
  for (const [index, trial] of wanted.entries()) {
    const { text, question } = trial;
    const prompt = `Record:\n${text}\n\nQuestion: ${question.q}`;
    if (!replies.has(prompt)) replies.set(prompt, await replyTo(prompt, model));
    const reply = replies.get(prompt);
    if (reply === undefined) failures++;
    trial.readerIsRight = matches(reply ?? "", hasAnswer(question) ? question.keys : [[NOT_RECORDED]]);
    options.onProgress?.(index + 1, wanted.length);
  }
  return failures;
}
