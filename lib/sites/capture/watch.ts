import type { Observation } from "../../events/observation";
import type { ChatSite } from "../chat-site";
import { LEAVING_EVENTS } from "../platform";
import { ChatPage, type PageState } from "./chat-page";
import { Gestures } from "./gestures";
import { findLimitNotice, isLimitNotice } from "./notices";
import { Outbox } from "./outbox";
import type { PageMessage } from "./read-page";

/** However busy the page is, it is looked at no more often than this. */
const SCAN_MS = 250;
/** With more messages than this on the page, each thing that follows a look has a task of its own. */
const LONG_PAGE = 300;
/** A look costs more the more messages the page has, so during a stream it is put off in proportion. */
const STREAMING_PACE = { msPerMessage: 10, mostMs: 5000 };

/** A limit notice that is on a chat from the start tells of the past. */
const LOADED_MS = 1500;

/** Attributes by which the sites mark streaming, ids, edit boxes, hidden pages and temporary chats. */
const ATTRIBUTES = [
  "aria-busy",
  "aria-label",
  "aria-pressed",
  "class",
  "contenteditable",
  "data-app-shell-active-page",
  "data-is-streaming",
  "data-message-complete",
  "data-message-id",
  "data-message-version",
  "data-perf-row-streaming",
  "data-talvt-turn-state",
  "data-testid",
  "hidden",
  "id",
];
const CHANGES_TEXT = ["contenteditable", "hidden"];

export interface Listeners {
  /** Resolves once the observation is stored. It is sent again if this rejects. */
  observed(observation: Observation, chatIds: string[]): Promise<unknown>;
  /** Called at once on every change of the page but a streaming reply's, so it must be cheap. */
  changed(state: PageState): void;
  /** Called after each look at the page, with the messages that `observed` has been given. */
  read?(messages: readonly PageMessage[]): void;
  /** `isNew` when the notice appeared while the user was in the chat. */
  limited(notice: Element, isNew: boolean): void;
}

export interface Watch {
  state(): PageState;
  /** Reports what is on the page again, as after a pause. */
  rescan(): void;
}

/** Watches a chat site until `signal` aborts. Work is put off, and done only on what changed. */
export function watchChats(site: ChatSite, listeners: Listeners, signal: AbortSignal): Watch {
  const page = new ChatPage(site, new Gestures(site, signal));
  const [changed, added] = [new Set<Node>(), new Set<Node>([document.body])];
  let timer: { id: number; at: number } | undefined;
  let glance: number | undefined;
  const followUps: (() => void)[] = [];
  let hasScrolled = false;
  let reported = "";
  const outbox = new Outbox(listeners.observed, signal);

  let notice: { element: Element; isNew: boolean; isReported?: boolean } | undefined;

  function schedule(delay = SCAN_MS): void {
    const at = Date.now() + delay;
    if (signal.aborted || (timer && timer.at <= at)) return;
    clearTimeout(timer?.id);
    timer = { id: window.setTimeout(() => scan(), delay), at };
  }

  /** A streaming reply has no text to take, so only its end is looked for, and the top of the chat coming into view. */
  function glanceSoon(): void {
    glance ??= window.setTimeout(() => {
      glance = undefined;
      if (page.isStillStreaming && !(hasScrolled && page.isTopInView())) return;
      if (page.stream) page.reader.disturb(page.stream);
      scan();
    }, SCAN_MS);
  }

  function report(observation: Observation, chatIds: string[]): void {
    const summary = JSON.stringify({
      ...observation,
      isAtEnd: 0,
      sightings: observation.sightings.map((one) => ({ ...one, text: [one.text.length, one.text.slice(-200)] })),
    });
    if (summary === reported) return;
    reported = summary;
    outbox.send(observation, chatIds);
  }

  function followUp(): void {
    if (!signal.aborted) followUps.shift()?.();
  }

  function scan(isLeaving = false): void {
    // What an earlier look found is reported first.
    for (const step of followUps.splice(0)) step();
    clearTimeout(timer?.id);
    timer = undefined;
    hasScrolled = false;
    for (const node of changed) page.reader.invalidate(node);
    changed.clear();
    const { observation, recheckAt, isUnfinished } = page.scan(isLeaving);
    const state = page.follow();
    const then = (step: () => void): void => {
      if (isLeaving || page.messages.length <= LONG_PAGE) step();
      else {
        followUps.push(step);
        window.setTimeout(followUp);
      }
    };
    if (observation) then(() => report(observation, state.chatIds));
    if (recheckAt !== undefined) schedule(Math.max(0, recheckAt - Date.now()));
    listeners.changed(state);
    if (isUnfinished) return;
    then(() => listeners.read?.(page.reported));
    then(lookForNotice);
  }

  function lookForNotice(): void {
    const state = page.follow();
    if (!(notice && isLimitNotice(site, notice.element)) && state.route !== "other") {
      const element = findLimitNotice(site, added, page.messages);
      notice = element && { element, isNew: page.visit.hasMessages && Date.now() - state.startedAt > LOADED_MS };
    }
    added.clear();
    // There is nothing to continue until the chat itself has been reported.
    if (!notice || notice.isReported || !page.visit.hasMessages || state.isTemporary) return;
    notice.isReported = true;
    listeners.limited(notice.element, notice.isNew || page.visit.witness.hasSeenAnything);
  }

  const observer = new MutationObserver((records) => {
    const { stream } = page;
    // A title is read once the reply has ended.
    const elsewhere = stream
      ? records.filter(({ target }) => !stream.contains(target) && !document.head?.contains(target))
      : records;
    if (stream) {
      page.reader.forgetText(stream);
      added.add(stream);
      glanceSoon();
    }
    if (!elsewhere.length) return;
    for (const { attributeName, target, addedNodes } of elsewhere) {
      if (attributeName === null || CHANGES_TEXT.includes(attributeName)) changed.add(target);
      page.reader.disturb(target);
      for (const node of addedNodes) added.add(node);
    }
    const paced = stream ? Math.min(STREAMING_PACE.mostMs, STREAMING_PACE.msPerMessage * page.messages.length) : 0;
    schedule(Math.max(SCAN_MS, paced));
    listeners.changed(page.follow());
  });
  observer.observe(document.documentElement, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ATTRIBUTES,
  });

  const options = { capture: true, passive: true, signal };
  const onScroll = (): void => {
    hasScrolled = true;
    if (page.stream) glanceSoon();
    else schedule();
  };
  addEventListener("scroll", onScroll, options);
  for (const type of LEAVING_EVENTS) {
    addEventListener(type, () => scan(true), options);
    addEventListener(type, () => outbox.flush(), options);
  }
  addEventListener("visibilitychange", () => scan(document.hidden), options);
  // Fired before the URL changes, which is the last chance to read the chat that is being left.
  const beforeNavigating = (): void => {
    if (page.visit.witness.hasSeenAnything) scan(true);
    schedule(0);
  };
  (window as { navigation?: EventTarget }).navigation?.addEventListener("navigate", beforeNavigating, { signal });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    clearTimeout(glance);
    clearTimeout(timer?.id);
  });
  schedule(0);

  return {
    state: () => page.follow(),
    rescan() {
      reported = "";
      schedule(0);
    },
  };
}
