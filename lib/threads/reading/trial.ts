import type { Actor, LoggedEvent } from "../../events/event";
import type { LanguageModel } from "../../models/language/model";
import type { Batch } from "./batch";
import { requestFor } from "./prompt";
import { checkReply } from "./reply";

const message = (key: number, actor: Actor, text: string): LoggedEvent => ({
  key,
  id: String(key),
  actor,
  text,
  source: "trial",
  container: "trial",
  kind: "message",
  origin: "file",
  timing: "unknown",
  parent: "previous",
  at: 0,
  seenAt: 0,
  aliases: [],
  idIsSure: true,
});

/** A made-up chat, so that a test sends nothing of the user's. */
const TRIAL: Batch = {
  known: [],
  turns: [
    {
      answered: message(1, "assistant", "Two ways to get there:\n1. The night train\n2. The morning ferry"),
      said: message(2, "user", "The first one. My sister was there in June."),
    },
    { said: message(3, "user", "The hotel's booking page rejects my card. Should we rent bikes?") },
  ],
};
const EXPECTED = [
  { list: "decided", word: "train" },
  { list: "blocked", word: "card" },
];

/** Whether the model finds what the chat says, and no other decision. Rejects if it can't be asked at all. */
export async function passesTrial(model: LanguageModel, signal?: AbortSignal): Promise<boolean> {
  const { text } = await model.complete({ ...requestFor(TRIAL), signal });
  const found = checkReply(text, TRIAL, model.name).readings.flatMap(({ statements }) => statements);
  return (
    EXPECTED.every(({ list, word }) => found.some((one) => one.list === list && one.text.includes(word))) &&
    found.filter(({ list }) => list === "decided").length === 1
  );
}
