import type { PageState } from "../capture/chat-page";
import { chatgptEndpoint } from "./chatgpt-endpoint";
import { claudeEndpoint } from "./claude-endpoint";
import { type Endpoint, EndpointFault, type Fault, type Fetched, type Send } from "./endpoint";
import { geminiEndpoint } from "./gemini-endpoint";

/** For one whole read. What a tab answers must also fit in a message of 64 MiB. */
export const LIMITS = { requests: 50, bytes: 30_000_000, milliseconds: 60_000 };

const ENDPOINTS: Record<string, Endpoint> = {
  chatgpt: chatgptEndpoint,
  claude: claudeEndpoint,
  gemini: geminiEndpoint,
};

export const hasEndpoint = (source: string): boolean => Object.hasOwn(ENDPOINTS, source);

/** Whether a tab has this chat open, as the user's own and lasting one. */
export const showsChat = ({ route, chatIds, isTemporary }: PageState, chat: string): boolean =>
  route === "chat" && !isTemporary && chatIds.at(-1) === chat;

function faultOf({ status, type }: Response): Fault {
  if (status === 401 || status === 403 || type === "opaqueredirect") return "signedOut";
  if (status === 404 || status === 410) return "notFound";
  if (status === 429) return "tooOften";
  return status >= 500 ? "unavailable" : "changed";
}

interface Watching {
  /** Cancels the request that is under way, and sends no other. */
  signal?: AbortSignal;
  /** Told how much has arrived in all. No site says how much is to come. */
  onBytes?(bytes: number): void;
}

/** Sends within the limits, and only while the chat is open. Nothing is tried twice. */
function sender(isOpen: () => boolean, signal: AbortSignal, onBytes?: Watching["onBytes"]): Send {
  let [requests, bytes] = [0, 0];
  return async (path, init) => {
    signal.throwIfAborted();
    if (!isOpen()) throw new EndpointFault("left");
    if (++requests > LIMITS.requests) throw new EndpointFault("tooLong");
    // A redirect is to a sign-in page, and no token should follow it.
    const response = await fetch(location.origin + path, { ...init, signal, redirect: "manual", cache: "no-store" });
    if (!response.ok) throw new EndpointFault(faultOf(response));
    const [reader, decoder] = [response.body?.getReader(), new TextDecoder()];
    let text = "";
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
      bytes += chunk.value.length;
      if (bytes > LIMITS.bytes) throw new EndpointFault("tooLong");
      onBytes?.(bytes);
      text += decoder.decode(chunk.value, { stream: true });
    }
    return text;
  };
}

/** Asks the site that this tab is on for the chat that it has open. */
export async function fetchChat(
  source: string,
  chat: string,
  state: () => PageState,
  { signal, onBytes }: Watching = {},
): Promise<Fetched> {
  const endpoint = ENDPOINTS[source];
  if (!endpoint) return { fault: "notFound" };
  const isOpen = (): boolean => showsChat(state(), chat);
  const reading = new AbortController();
  const timer = setTimeout(() => reading.abort(), LIMITS.milliseconds);
  signal?.addEventListener("abort", () => reading.abort(), { signal: reading.signal });
  try {
    const pages = await endpoint(chat, sender(isOpen, reading.signal, onBytes));
    return isOpen() ? { pages } : { fault: "left" };
  } catch (error) {
    if (signal?.aborted) return { fault: "cancelled" };
    return { fault: error instanceof EndpointFault ? error.fault : reading.signal.aborted ? "tooSlow" : "unavailable" };
  } finally {
    clearTimeout(timer);
    reading.abort();
  }
}
