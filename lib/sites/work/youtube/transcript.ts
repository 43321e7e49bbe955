import { parseJson } from "../../../text/json";
import { isNetworkError } from "../../platform";
import { type Cue, cuesInCaptions, cuesInPanelData } from "./cues";
import { claimPanels, cuesInOpenPanel } from "./transcript-panel";

/** The site can take eight seconds to refuse captions. */
const TIMEOUT_MS = 10_000;
/** For a page whose inline configuration doesn't give its own. Last seen 2026-11. */
const KNOWN_CLIENT_VERSION = "2.20261119.07.00";
const CLIENT_VERSION = /"INNERTUBE_(?:CONTEXT_)?CLIENT_VERSION":"([\d.]+)"/;

/** The player's own request for captions has a token without which the reply is empty. */
export function captionsAddress(requested: string, id: string, origin: string): string | undefined {
  if (!requested.startsWith(`${origin}/api/timedtext?`)) return undefined;
  const url = new URL(requested);
  url.searchParams.set("fmt", "json3");
  return url.searchParams.get("v") === id ? url.href : undefined;
}

/** A protocol buffer that holds the video's id, as the site's "Show transcript" button sends it. */
export const panelParams = (id: string): string => btoa(`\xaa\x09\x0f\x0a\x0b${id}\x18\x01`);

function panelRequest(id: string): RequestInit {
  const clientVersion =
    [...document.querySelectorAll("script:not([src])")]
      .map((script) => CLIENT_VERSION.exec(script.textContent ?? "")?.[1])
      .find(Boolean) ?? KNOWN_CLIENT_VERSION;
  const client = { clientName: "WEB", clientVersion, hl: document.documentElement.lang || "en" };
  return {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ context: { client }, panelId: "PAmodern_transcript_view", params: panelParams(id) }),
  };
}

/** Undefined when the site refuses, is too slow or can't be reached: each only means that there is no transcript. */
async function request(address: string, stay: AbortSignal, init?: RequestInit): Promise<unknown> {
  const signal = AbortSignal.any([stay, AbortSignal.timeout(TIMEOUT_MS)]);
  try {
    const reply = await fetch(address, { ...init, mode: "same-origin", signal });
    return reply.ok ? parseJson(await reply.text()) : undefined;
  } catch (error) {
    if (signal.aborted || isNetworkError(error)) return undefined;
    throw error;
  }
}

/** Notes what the page offers during a stay. Nothing is requested until the function that it returns is called. */
export function transcriptSource(id: string, signal: AbortSignal): () => Promise<Cue[]> {
  let captions: string | undefined;
  // The browser's list of resources stops at 250, which this site soon reaches. An observer still hears of the rest.
  const observer = new PerformanceObserver((entries) => {
    for (const { name } of entries.getEntries()) captions = captionsAddress(name, id, location.origin) ?? captions;
  });
  observer.observe({ type: "resource", buffered: true });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    claimPanels(id);
  });

  return async () => {
    observer.disconnect();
    const shown = cuesInOpenPanel(id);
    if (shown.length) return shown;
    const captioned = captions ? cuesInCaptions(await request(captions, signal)) : [];
    if (captioned.length) return captioned;
    const address = `${location.origin}/youtubei/v1/get_panel?prettyPrint=false`;
    return cuesInPanelData(await request(address, signal, panelRequest(id)));
  };
}
