import type { Observation } from "../../events/observation";
import type { ChatSite, Route } from "../chat-site";
import { type PageMessage, PageReader, type PageReading, readTitle } from "./read-page";
import { Visit } from "./visit";
import { type Draft, type Keyed, keyed } from "./witness";

/** Converting messages stops after this long in one task, and goes on in the next. */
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

/** Follows a tab from chat to chat, and keeps each chat's messages apart from the others'. */
export class ChatPage {
  readonly reader: PageReader;
  visit: Visit;
  /** The chat that each message was first seen in. A site can leave it on the page after the URL has moved on. */
  private readonly homes = new WeakMap<Element, { visit: Visit; text: string }>();
  /** Prompts of temporary chats, which stay unrecorded even if the page stops saying that they are temporary. */
  private readonly offTheRecord = new Set<string>();
  private shown = 0;

  constructor(
    private readonly site: ChatSite,
    private readonly drafts: Draft[],
  ) {
    this.reader = new PageReader(site);
    this.visit = new Visit(site, this.route(), Date.now());
  }

  private route(): Route {
    return this.site.route(new URL(location.href));
  }

  /** Cheap, and always current: it reads no message. */
  state(): PageState {
    const route = this.route();
    if (!this.visit.follow(route, Date.now())) this.begin(route);
    const { visit } = this;
    return {
      route: route.kind,
      chatIds: [...visit.ids],
      startedAt: visit.startedAt,
      isTemporary: visit.isTemporary || this.site.isTemporary(new URL(location.href), document),
      isBlank: route.kind === "new" && this.reader.find().elements.length === 0,
      hasMessages: visit.hasMessages || this.shown > 0,
    };
  }

  private begin(route: Route): void {
    // A page may be rebuilt between the first send and the chat getting its id; any other draft was for the chat left.
    const mayBeRebuilt = this.visit.isProvisional && !this.visit.isTemporary;
    if (!mayBeRebuilt) this.drafts.length = 0;
    this.visit = new Visit(this.site, route, Date.now());
    this.shown = 0;
  }

  /** Looks at the page. `recheckAt` is when to look again even if nothing changes. */
  scan(isLeaving = false): { observation?: Observation; recheckAt?: number } {
    const now = Date.now();
    if (this.state().route === "other") return {};
    const reading = this.reader.read(isLeaving ? undefined : performance.now() + SLICE_MS);
    if (reading.isUnfinished) return { recheckAt: now };

    let messages = this.own(reading);
    const hasLeft = this.visit.isProvisional && this.visit.hasMessages && !this.visit.recognises(messages);
    const isEdit = messages.length > 0 && this.route().kind === "new";
    if (hasLeft && !isEdit && (messages.length > 0 || this.route().kind === "new")) {
      this.begin(this.route());
      messages = this.own(reading);
    }
    const { visit } = this;
    const isFirstSight = !visit.hasMessages && this.route().kind !== "new";
    this.shown = messages.length;
    const isTopInView = (): boolean =>
      !document.hidden && (messages[0]?.element.getBoundingClientRect().top ?? -1) >= 0;
    const observation = visit.see({
      messages,
      layout: reading.layout,
      drafts: this.drafts,
      now,
      isLeaving,
      isTopInView,
    });
    if (isFirstSight || visit.recognises(messages))
      for (const { element, text } of messages) this.homes.set(element, { visit, text });

    if (this.isOffTheRecord(messages) || !observation) return { recheckAt: visit.recheckAt };
    const url = visit.isProvisional ? undefined : location.origin + location.pathname;
    return { observation: { ...observation, title: url && readTitle(this.site), url }, recheckAt: visit.recheckAt };
  }

  private own({ messages }: PageReading): Keyed[] {
    const isLeftOver = ({ element, text }: PageMessage): boolean => {
      const home = this.homes.get(element);
      if (!home || home.visit.ids.at(-1) === this.visit.ids.at(-1)) return false;
      // A reply may stream on after the user has left its chat.
      return home.text === text || !home.text;
    };
    return keyed(messages.filter((message) => !isLeftOver(message)));
  }

  private isOffTheRecord(messages: Keyed[]): boolean {
    const { visit } = this;
    const prompts = messages.filter((message) => message.isPrompt);
    const isMarked = this.site.isTemporary(new URL(location.href), document);
    if (isMarked && visit.hasMessages) visit.isTemporary = true;
    if (!visit.hasMessages) return isMarked;
    const [first] = prompts;
    if (first && this.offTheRecord.has(first.key) && !visit.witness.hasSeenAnything) visit.isTemporary = true;
    if (visit.isTemporary && first) this.offTheRecord.add(first.key);
    return visit.isTemporary;
  }
}
