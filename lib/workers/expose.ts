import * as comlink from "comlink";
import { phraseOf } from "../text/phrase-of";

/** Comlink sends an error's name, message and stack, and gives the caller an error with whatever was sent. */
type Throwing = comlink.TransferHandler<{ value: unknown }, { isError: boolean; value: object }>;

const throwing = comlink.transferHandlers.get("throw") as Throwing;

const withPhrase: Throwing = {
  ...throwing,
  serialize(thrown) {
    const [[sent, transferred], phrase] = [throwing.serialize(thrown), phraseOf(thrown.value)];
    return [phrase && sent.isError ? { ...sent, value: { ...sent.value, phrase } } : sent, transferred];
  },
};

/** Comlink's `expose`, but an error keeps its phrase on the way to the caller. */
export function expose(api: unknown, endpoint?: comlink.Endpoint): void {
  comlink.transferHandlers.set("throw", withPhrase);
  comlink.expose(api, endpoint);
}
