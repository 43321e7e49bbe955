import { messageOf } from "../text/error-message";
import { Fault, type FaultPhrase } from "../text/fault";
import { phraseOf } from "../text/phrase-of";

/** An error on its way from the background to a page. A runtime message carries only JSON. */
interface FailedReply {
  error: string;
  phrase?: FaultPhrase;
}

export const failedReply = (error: unknown): FailedReply => ({ error: messageOf(error), phrase: phraseOf(error) });

export const errorIn = ({ error, phrase }: FailedReply): Error => Object.assign(new Error(error), { phrase });

export const noReply = (): Error => new Fault("stopped", { message: "Baton's background did not answer." });
