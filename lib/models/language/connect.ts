import * as z from "../../events/zod";
import { anthropicModel } from "./anthropic";
import { builtInModel } from "./built-in";
import { ModelError } from "./failure";
import type { LanguageModel } from "./model";
import { openAiModel } from "./openai";

/** A local model on a processor may first have to load, and then writes a few tokens a second. */
const TIMEOUT_MS = 180_000;

export const Connection = z.object({
  api: z.enum(["chrome", "openai", "anthropic"]),
  /** The server's base address, such as `http://localhost:11434/v1`. Empty for Chrome's model. */
  address: z.string(),
  model: z.string(),
});
export type Connection = z.infer<typeof Connection>;

/** One spelling of a server's address. A bare host gets `/v1`, and an endpoint's own path is taken off. */
export function baseAddress(typed: string): string | undefined {
  if (!URL.canParse(typed.trim())) return undefined;
  const { protocol, origin, hostname, pathname, username, password, search } = new URL(typed.trim());
  // A star would widen the host permission that is asked for.
  if (!/^https?:$/.test(protocol) || username || password || search || /[*%]/.test(hostname)) return undefined;
  return origin + (pathname.replace(/(?<!\/)\/+$/, "").replace(/\/chat\/completions$|\/messages$/, "") || "/v1");
}

function provider({ api, address: typed, model }: Connection, key: string): LanguageModel {
  if (api === "chrome") return builtInModel();
  const address = baseAddress(typed);
  if (!address) throw new ModelError("address");
  // `fetch` would refuse such a key in an error that quotes it.
  if (/[^!-~]/.test(key)) throw new ModelError("key");
  return (api === "openai" ? openAiModel : anthropicModel)({ address, model, key });
}

/** Makes no request until the model is asked something. */
export function connect(connection: Connection, { key = "", timeoutMs = TIMEOUT_MS } = {}): LanguageModel {
  const { name, complete } = provider(connection, key);
  return {
    name,
    async complete(request) {
      request.signal?.throwIfAborted();
      const stop = new AbortController();
      const abort = (): void => stop.abort();
      const timer = setTimeout(abort, timeoutMs);
      request.signal?.addEventListener("abort", abort);
      try {
        return await complete({ ...request, signal: stop.signal });
      } catch (error) {
        request.signal?.throwIfAborted();
        throw stop.signal.aborted ? new ModelError("timeout") : error;
      } finally {
        clearTimeout(timer);
        request.signal?.removeEventListener("abort", abort);
      }
    },
  };
}
