import { readSetup } from "../threads/reading/setup";
import { recordsIn } from "../vfs/records-in";
import type { Scope } from "../vfs/scope";
import type { Answer } from "./answer";
import { answerText } from "./answer-text";
import { type Consultation, consult, type Outcome, type Reply } from "./model/consult";
import { answerFrom, type History } from "./route";
import { readAskSettings } from "./settings";

export interface ModelAccess extends Pick<Consultation, "services" | "signal" | "onSteps"> {
  scope: Scope;
}

export const isModelOn = async (): Promise<boolean> => (await readSetup())?.isOn === true;

/** A model that may read nothing gets only the questions that the history does not answer. */
export const isForModel = ({ route }: Answer, { level }: Scope): boolean => level !== "none" || route === "general";

/**
 * Puts a question to the model. `found` is the asker's own answer, from a scope that may be wider, so it only decides
 * what becomes of the reply: what the model is given is retrieved afresh, in its own scope.
 */
export async function askModel(
  question: string,
  found: Answer,
  history: Omit<History, "records">,
  access: ModelAccess,
): Promise<Outcome> {
  const scope: Scope = { ...access.scope, reader: "model" };
  const retrieved =
    scope.level === "none" ? undefined : await answerFrom(question, { ...history, records: recordsIn(scope) });
  const { usesWikipedia } = await readAskSettings();
  const records = retrieved && answerText(retrieved);
  const outcome = await consult({ ...access, scope, question, language: found.language, records, usesWikipedia });
  // A guess must not stand above what is recorded.
  return replyIn(outcome)?.basis === "knowledge" && found.route !== "general" ? { silence: "unknown" } : outcome;
}

export const replyIn = (outcome: Outcome | undefined): Reply | undefined =>
  outcome && "reply" in outcome ? outcome.reply : undefined;
