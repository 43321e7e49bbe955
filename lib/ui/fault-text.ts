import { messageOf } from "../text/error-message";
import { phraseOf } from "../text/phrase-of";
import { type MessageName, t } from "./translate";

/** What went wrong and what to do about it, in the interface's language. Nothing for an error that Baton doesn't expect. */
export function faultText(error: unknown): string | undefined {
  const phrase = phraseOf(error);
  return phrase && t(phrase.name, ...phrase.values);
}

/** To go inside a text that has more to say, such as what became of a draft. */
export const reasonText = (error: unknown): string => faultText(error) ?? messageOf(error);

/** To stand alone. An unexpected error is quoted in `frame`, whose general advice would be wrong for an expected one. */
export const failureText = (error: unknown, frame: MessageName = "failure"): string =>
  faultText(error) ?? t(frame, messageOf(error));
