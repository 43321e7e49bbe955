import type { PageState } from "../capture/chat-page";
import { LEAVING_EVENTS } from "../platform";
import type { Finding, Reader, WorkAdapter } from "./work-site";
import { READ_MS } from "./work-site";

const LOOK_MS = 1000;
const RETRY_MS = 5000;
/** A page that lacks its parts for this long is not merely slow. */
const PATIENCE_MS = 6000;

interface CurrentStay {
  place: string;
  reader: Reader;
  ending: AbortController;
  startedAt: number;
  viewedMs: number;
  shownAt?: number;
  /** What was last sent, by container. */
  sent: Map<string, string>;
}

export interface WorkWatch {
  status(): PageState & { diagnostic?: string };
  /** Reports what is on the page again, as after a pause. */
  rescan(): void;
}

/** Follows a tab from place to place until `signal` aborts. `report` is tried again if it rejects. */
export function watchWork(
  adapter: WorkAdapter,
  { report, isPaused }: { report(finding: Finding): Promise<unknown>; isPaused(): boolean },
  signal: AbortSignal,
): WorkWatch {
  let stay: CurrentStay | undefined;
  let wasPaused = isPaused();
  let timer: { id: number; at: number } | undefined;

  const viewed = ({ viewedMs, shownAt }: CurrentStay): number =>
    viewedMs + (shownAt === undefined ? 0 : performance.now() - shownAt);

  function lookSoon(delay = LOOK_MS): void {
    const at = performance.now() + delay;
    if (signal.aborted || (timer && timer.at <= at)) return;
    clearTimeout(timer?.id);
    const run = (): void => {
      timer = undefined;
      follow();
      if (stay) look(stay, false);
    };
    timer = { id: window.setTimeout(() => requestIdleCallback(run, { timeout: LOOK_MS / 4 }), delay), at };
  }

  function look(current: CurrentStay, isLeaving: boolean): void {
    const isRead = viewed(current) >= READ_MS;
    if (!isRead && current.shownAt !== undefined) lookSoon(READ_MS - viewed(current));
    for (const found of current.reader.look({ isRead, isLeaving })) {
      const finding = { ...found, items: found.items.filter((item) => isRead || item.isJustDone) };
      const summary = JSON.stringify(finding);
      if (!finding.items.length || current.sent.get(finding.container) === summary) continue;
      current.sent.set(finding.container, summary);
      report(finding).catch((error: unknown) => {
        console.warn("Baton could not store this page, and will try again.", error);
        current.sent.set(finding.container, "");
        lookSoon(RETRY_MS);
      });
    }
  }

  function follow(): void {
    const place = adapter.placeAt(new URL(location.href));
    if (place === stay?.place) return;
    if (stay) look(stay, true);
    stay?.ending.abort();
    stay = undefined;
    if (place === undefined) return;
    const ending = new AbortController();
    const reader = adapter.visit({ signal: AbortSignal.any([signal, ending.signal]), lookSoon, isPaused });
    const shownAt = document.hidden ? undefined : performance.now();
    stay = { place, reader, ending, startedAt: Date.now(), viewedMs: 0, shownAt, sent: new Map() };
    lookSoon();
  }

  function onVisibility(): void {
    if (!stay) return;
    Object.assign(stay, { viewedMs: viewed(stay), shownAt: document.hidden ? undefined : performance.now() });
    if (document.hidden) look(stay, true);
    else lookSoon();
  }

  const observer = new MutationObserver(() => {
    if (stay) lookSoon();
  });
  observer.observe(document.documentElement, { subtree: true, childList: true, characterData: true });
  document.addEventListener("visibilitychange", onVisibility, { signal });
  for (const type of LEAVING_EVENTS) addEventListener(type, () => stay && look(stay, true), { signal });
  // The sites' own navigation events come and go with their releases; the browser's does not.
  (window as { navigation?: EventTarget }).navigation?.addEventListener("currententrychange", follow, { signal });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    clearTimeout(timer?.id);
  });
  follow();

  return {
    status() {
      const needs = stay && Date.now() - stay.startedAt > PATIENCE_MS ? stay.reader.needs() : {};
      return {
        route: stay ? "work" : "other",
        chatIds: [...(stay?.sent.keys() ?? [])],
        startedAt: stay?.startedAt ?? 0,
        isTemporary: false,
        isBlank: false,
        hasMessages: false,
        diagnostic: Object.values(needs).includes(0)
          ? JSON.stringify({ site: location.host.split(".").slice(-2).join("."), found: needs }, null, 1)
          : undefined,
      };
    },
    rescan() {
      // A new reader has nothing of what the old one gathered during the pause.
      if (wasPaused && !isPaused()) {
        stay?.ending.abort();
        stay = undefined;
        follow();
      }
      wasPaused = isPaused();
      for (const container of stay?.sent.keys() ?? []) stay?.sent.set(container, "");
      lookSoon(0);
    },
  };
}
