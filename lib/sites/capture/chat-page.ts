import type { Observation } from "../../events/observation";
import type { ChatSite, Layout, Route } from "../chat-site";
import type { Gestures } from "./gestures";
import { type Keyed, keyed } from "./keyed";
import { Leftovers } from "./leftovers";
import { hasSharedNotice } from "./notices";
import { isBeingEdited, type PageMessage, PageReader } from "./read-page";
import { readTitle } from "./title";
import { Visit } from "./visit";

/** A prompt with no text is given that of a draft sent this shortly before. */
const JUST_SENT_MS = 3000;
/** Reading messages stops after this long in one task, and goes on in the next. */
const SLICE_MS = 12;

/** What a tab shows. It holds no text of the chat. */
export interface PageState {
  /** `work` is a place that is recorded on a site that is not a chat. */
  route: Route["kind"] | "work";
  /** The chat's ids, the current one last. On other sites, the containers reported so far. */
  chatIds: string[];
  startedAt: number;
  isTemporary: boolean;
  /** A new chat with no message on the page. */
  isBlank: boolean;
  hasMessages: boolean;
}

/** Whether this is the user's own, lasting chat. Only such a chat's AI can be given access to the history. */
export const mayHaveAccess = ({ route, isTemporary }: PageState): boolean =>
  (route === "new" || route === "chat") && !isTemporary;

/** Follows a tab from chat to chat, and keeps each chat's messages apart from the others'. */
export class ChatPage {
  readonly reader: PageReader;
  visit: Visit;
  /** The messages of the last whole look. */
  messages: PageMessage[] = [];
  /** Those of them that it gave to be stored. A reply that has only just ended is not yet among them. */
  reported: PageMessage[] = [];
  private layout?: Layout;
  private readonly leftovers = new Leftovers();
  private readonly collapsed = new WeakMap<Element, string>();
  private readonly shownAt = new WeakMap<Element, number>();

  constructor(
    private readonly site: ChatSite,
    private readonly gestures: Gestures,
  ) {
    this.reader = new PageReader(site);
    this.visit = new Visit(site, this.route, Date.now());
  }

  private get route(): Route {
    return this.site.route(new URL(location.href));
  }

  /** Without its query, unless that is what names the chat, as in a Grok project. */
  private get address(): string {
    const bare = location.origin + location.pathname;
    return "id" in this.site.route(new URL(bare)) ? bare : bare + location.search;
  }

  private get isMarkedTemporary(): boolean {
    return this.site.isTemporary(new URL(location.href), document);
  }

  /** Catches up with the URL, and says what the tab shows. It is cheap: it converts no message. */
  follow(): PageState {
    const { route } = this;
    if (!this.visit.follow(route, Date.now(), this.gestures.isWandering)) {
      this.gestures.forgetDrafts();
      this.begin();
    }
    const { visit } = this;
    return {
      route: visit.isShared ? "share" : route.kind,
      chatIds: [...visit.ids],
      startedAt: visit.startedAt,
      isTemporary: visit.isTemporary || this.isMarkedTemporary,
      isBlank: route.kind === "new" && this.reader.find().elements.length === 0,
      hasMessages: visit.hasMessages || this.messages.length > 0,
    };
  }

  /** The element that a reply was being written into at the last whole look. */
  get stream(): Element | undefined {
    const last = this.messages.at(-1);
    return last?.isStreaming ? last.parts.at(-1) : undefined;
  }

  /** Whether it still is. It costs the same in a chat of any length. */
  get isStillStreaming(): boolean {
    const { stream } = this;
    return stream?.isConnected === true && this.layout?.isStreaming(stream, true) === true;
  }

  /** It may cost a layout. */
  isTopInView(messages: readonly PageMessage[] = this.messages): boolean {
    return !document.hidden && (messages[0]?.element.getBoundingClientRect().top ?? -1) >= 0;
  }

  private begin(): void {
    this.visit = new Visit(this.site, this.route, Date.now());
    this.messages = [];
    this.reported = [];
  }

  /** Looks at the page. `recheckAt` is when to look again even if nothing changes. */
  scan(isLeaving = false): { observation?: Observation; recheckAt?: number; isUnfinished?: boolean } {
    const now = Date.now();
    if (this.follow().route === "other") return {};
    const reading = this.reader.read(isLeaving ? undefined : performance.now() + SLICE_MS);
    if (reading.isUnfinished) return { recheckAt: now, isUnfinished: true };
    const messages = keyed(this.uncollapse(this.leftovers.without(reading.messages, this.visit.ids), now));
    if (this.hasLeftNamelessChat(messages)) this.begin();

    const { visit } = this;
    const isFirstSight = !visit.hasMessages && this.route.kind !== "new";
    // Settled before anything is stored, and so never looked for while a reply streams.
    if (isFirstSight && messages.length) visit.isShared ||= hasSharedNotice(this.site);
    const observation = visit.see({
      messages,
      layout: reading.layout,
      drafts: this.gestures.drafts,
      now,
      isLeaving,
      isTopInView: () => this.isTopInView(messages),
    });
    this.messages = messages;
    this.layout = reading.layout;
    if (isFirstSight || visit.recognises(messages)) this.leftovers.claim(messages, visit.ids.at(-1) ?? "");

    // A chat that began as temporary stays so, though the page may stop saying it.
    const isMarked = this.isMarkedTemporary;
    visit.isTemporary ||= visit.witness.wasTemporary || (isMarked && visit.isProvisional && visit.hasMessages);
    const mayBePrivate = visit.isTemporary || isMarked || (this.site.needsAddress && visit.isProvisional);
    this.reported = observation && !mayBePrivate ? messages.filter((one) => !visit.witness.isSettling(one)) : [];
    if (!observation || mayBePrivate) return { recheckAt: visit.recheckAt };
    const url = visit.isProvisional ? undefined : this.address;
    return { observation: { ...observation, title: url && readTitle(this.site), url }, recheckAt: visit.recheckAt };
  }

  /** A chat with no id of its own is known only by its messages: by their going, or by another chat's coming. */
  private hasLeftNamelessChat(messages: Keyed[]): boolean {
    const { visit } = this;
    if (!visit.isProvisional || !visit.hasMessages || visit.recognises(messages)) return false;
    // Under a new chat's URL, other messages are an edit; under a chat's, none at all is the page loading.
    return this.route.kind === "new" ? messages.length === 0 : messages.length > 0;
  }

  /** ChatGPT can collapse a long prompt as it is sent, and leave none of its text in the page. */
  private uncollapse(messages: PageMessage[], now: number): PageMessage[] {
    const [last, draft] = [messages.findLast((message) => message.isPrompt), this.gestures.drafts.at(-1)];
    for (const { element } of messages) if (!this.shownAt.has(element)) this.shownAt.set(element, now);
    if (last && !last.text && draft && now - draft.at < JUST_SENT_MS && !this.collapsed.has(last.element)) {
      // Any button notes a draft, so a prompt that was there before, or is open for editing, is not that draft.
      const isSent = (this.shownAt.get(last.element) ?? now) >= draft.at && !isBeingEdited(last.element);
      if (isSent) this.collapsed.set(last.element, draft.text);
    }
    return messages.map((message) =>
      message.text ? message : { ...message, text: this.collapsed.get(message.element) ?? "" },
    );
  }
}
