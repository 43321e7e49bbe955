import { browser } from "wxt/browser";
import type { AskRequest } from "../ask/requests";
import type { AskServices, Completed, Ran } from "../ask/services";
import type { LookedUp } from "../ask/wikipedia/client";
import { errorIn, noReply } from "./failed-reply";
import type { Reply } from "./messages";

/** Unlike other messages it is never repeated, since a request to a model may be paid for. */
async function send<Result>(request: AskRequest): Promise<Result> {
  const reply: Reply | undefined = await browser.runtime.sendMessage(request);
  if (!reply) throw noReply();
  if ("error" in reply) throw errorIn(reply);
  return reply.answer as Result;
}

/** Works in the panel and in the offscreen host, since the service worker does the work. */
export const askServices = (): AskServices => ({
  complete: (request, wanted) =>
    send<Completed>({ type: "askModel", request, wanted }).catch((error: Error) => ({
      trouble: { kind: "server", detail: error.message },
    })),
  run: (script, scope) =>
    send<Ran>({ type: "askShell", script, scope }).catch((error: Error) => ({
      stdout: "",
      stderr: `${error.message}\n`,
      exitCode: 1,
    })),
  lookUp: (lookup) =>
    send<LookedUp>({ type: "askWikipedia", lookup }).catch((error: Error) => ({ failure: error.message })),
});
