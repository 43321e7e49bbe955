import * as z from "../../events/zod";
import { clip, oneLine } from "../../text/fold";
import { parseJson } from "../../text/json";
import { type FailureKind, ModelError } from "./failure";

const LONGEST_DETAIL = 200;
/** No reply to a request for a few thousand tokens comes near this. */
const MOST_REPLY_BYTES = 2_000_000;
/** Servers echo a key with its middle masked. A word with this much of either end is taken for it. */
const TELLING_CHARACTERS = 4;

export interface Server {
  /** Without a final slash. */
  address: string;
  model: string;
  key: string;
}

const Complaint = z.object({
  error: z.union([z.string(), z.object({ message: z.string() })]),
});

function withoutKey(text: string, key: string): string {
  if (!key) return text;
  const ends = [key.slice(0, TELLING_CHARACTERS), key.slice(-TELLING_CHARACTERS)];
  return text.replace(/\S+/g, (word) => (ends.some((end) => word.includes(end)) ? "[key]" : word));
}

function kindOf(status: number, body: string): FailureKind {
  // Ollama answers an origin that is not in OLLAMA_ORIGINS with a 403 and no body.
  if (status === 403 && !body.trim()) return "origin";
  if (status === 402 || /insufficient_quota|credit balance/i.test(body)) return "credit";
  if (status === 401) return "key";
  if (status === 404 || /not a valid model|model is required/i.test(body)) return "model";
  if (status === 408 || status === 504) return "timeout";
  if (status === 429) return "rateLimit";
  if (status === 413 || /context[ _](?:length|size|window)|prompt is too long/i.test(body)) return "tooLong";
  // OpenRouter reports a provider's failure in a reply whose status is 200.
  return status >= 400 && status < 500 ? "refused" : "server";
}

/** Retry-After is a number of seconds or a date. */
function retryAfterMs(header: string | null): number | undefined {
  if (!header) return undefined;
  const wait = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return wait >= 0 ? wait : undefined;
}

async function bodyOf(response: Response): Promise<string> {
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > MOST_REPLY_BYTES) throw new ModelError("nonsense");
      stream.enqueue(chunk);
    },
  });
  const reader = response.body?.pipeThrough(limit).getReader();
  const decoder = new TextDecoder();
  let text = "";
  for (let part = await reader?.read(); part?.value; part = await reader?.read())
    text += decoder.decode(part.value, { stream: true });
  return text;
}

async function exchange(url: string, init: RequestInit): Promise<{ response: Response; text: string }> {
  try {
    // A redirect would take the key, and the user's words, to an address that they never gave.
    const response = await fetch(url, { ...init, redirect: "manual", credentials: "omit" });
    return { response, text: await bodyOf(response) };
  } catch (error) {
    throw error instanceof TypeError ? new ModelError("unreachable") : error;
  }
}

export interface Post {
  path: string;
  headers: Record<string, string>;
  body: Record<string, unknown>;
  signal?: AbortSignal;
}

/** The parsed reply, or `undefined` if it is not JSON. */
export async function post({ address, key }: Server, { path, headers, body, signal }: Post): Promise<unknown> {
  const { response, text } = await exchange(address + path, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
    signal,
  });
  const { status } = response;
  if (response.type === "opaqueredirect" || (status >= 300 && status < 400)) throw new ModelError("redirect");
  const reply = parseJson(text);
  const error = Complaint.safeParse(reply).data?.error;
  if (response.ok && !error) return reply;
  const said = typeof error === "string" ? error : (error?.message ?? "");
  throw new ModelError(
    kindOf(status, text),
    clip(oneLine(`HTTP ${status} ${withoutKey(said, key)}`), LONGEST_DETAIL),
    retryAfterMs(response.headers.get("retry-after")),
  );
}

/**
 * Servers and models differ in which parameters they take, and name the one that they refuse. This sends again
 * without it. `refused` is the caller's to keep, so that each is refused once.
 */
export async function leavingOutRefused<Parameter extends string>(
  parameters: Record<Parameter, RegExp>,
  refused: Set<Parameter>,
  send: () => Promise<unknown>,
): Promise<unknown> {
  try {
    return await send();
  } catch (error) {
    const detail = error instanceof ModelError && error.kind === "refused" ? error.detail : "";
    const names = Object.keys(parameters) as Parameter[];
    const named = names.find((name) => !refused.has(name) && parameters[name].test(detail));
    if (!named) throw error;
    return leavingOutRefused(parameters, refused.add(named), send);
  }
}
