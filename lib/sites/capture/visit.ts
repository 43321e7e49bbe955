import type { Observation } from "../../events/observation";
import type { ChatSite, Layout, Route } from "../chat-site";
import type { Draft } from "./gestures";
import type { Keyed } from "./keyed";
import { sightingsOf } from "./sightings";
import { QUIET_MS, Witness } from "./witness";

/** Gemini changes its URL up to 900 ms before its messages, so what a page shows counts only after this long. */
const SETTLE_MS = 1100;
/** The wait before a new chat takes an id that came just after a click, and so may be another chat's. */
const DOUBTFUL_ID_MS = 6000;
/** The first message must stay at the top this long, with nothing older loading, to be taken as the chat's first. */
const TOP_MS = 2000;

export interface Look {
  messages: Keyed[];
  layout?: Layout;
  drafts: readonly Draft[];
  now: number;
  isLeaving: boolean;
  /** Whether the top of the first message is on screen. Asked only when needed, as it costs a layout. */
  isTopInView(): boolean;
}

/** One stay in one chat. It turns successive looks at the page into observations. */
export class Visit {
  /** The chat's ids, the current one last. A new chat has one of our own until the site gives it another. */
  readonly ids: string[];
  readonly witness = new Witness();
  isProvisional: boolean;
  isTemporary = false;
  /** Whether the page said that this chat is somebody else's, though its address doesn't. */
  isShared = false;
  /** When another look is due even if the page stays still. */
  recheckAt?: number;

  private route: Route;
  private routedAt: number;
  private idDueAt = 0;
  private readonly accepted = new Set<string>();
  private stranger?: { text: string; since: number };
  private atTop?: { key: string; since: number };
  private readonly firsts = new Set<string>();

  constructor(
    private readonly site: ChatSite,
    route: Route,
    readonly startedAt: number,
  ) {
    this.route = route;
    this.routedAt = startedAt;
    this.isProvisional = !("id" in route) || route.isProvisional === true;
    this.ids = ["id" in route ? route.id : `local:${crypto.randomUUID()}`];
  }

  get hasMessages(): boolean {
    return this.accepted.size > 0;
  }

  /** Whether any of these messages belong to this visit. */
  recognises(messages: readonly Keyed[]): boolean {
    return messages.some((message) => this.accepted.has(message.brief));
  }

  /** Follows a change of URL that may be this chat getting its id. False when it is surely another chat. */
  follow(route: Route, now: number, isWandering: boolean): boolean {
    if (route.kind === this.route.kind && idOf(route) === idOf(this.route)) return true;
    const awaitsId = this.route.kind === "new" || (this.route.kind === "chat" && this.route.isProvisional);
    if (!awaitsId || route.kind !== "chat" || (isWandering && !this.hasMessages)) return false;
    [this.route, this.routedAt] = [route, now];
    this.idDueAt = now + (isWandering ? DOUBTFUL_ID_MS : SETTLE_MS);
    return true;
  }

  see(look: Look): Observation | undefined {
    const { messages, now } = look;
    this.recheckAt = undefined;
    this.followClock(now);
    const isInView =
      this.hasMessages || (this.isProvisional && now - this.startedAt >= SETTLE_MS && messages.length <= 2);
    const hadMessages = this.hasMessages;
    this.witness.look(messages, { ...look, isInView });
    if (messages.some((message) => this.witness.isSettling(message))) this.recheckIn(now, QUIET_MS);
    const isLive = messages.some((message) => this.witness.timeOf(message) !== undefined);
    if (!messages.length || !this.accept(messages, isLive, now)) return undefined;
    this.takeId(now, isLive);

    const [first, last] = [messages[0], messages.at(-1)];
    const isFromStart = first !== undefined && this.isFirst(first, look, hadMessages);
    const sightings = sightingsOf(messages, {
      witness: this.witness,
      idsAreSure: this.site.idsAreSure,
      isShared: this.isShared || this.route.kind === "share",
      isFromStart,
    });
    if (!sightings.length) return undefined;
    return {
      origin: "page",
      source: this.site.id,
      container: this.ids.at(-1) ?? "",
      isProvisional: this.isProvisional,
      sightings,
      leaf: sightings.length - 1,
      length: last?.length !== undefined && last.length > (last.position ?? last.length) + 1 ? last.length : undefined,
      // A chat opens at its end.
      isAtEnd: isLive || !hadMessages,
    };
  }

  /** If the clock was set back, a wait begins again, and does not last until the clock has caught up. */
  private followClock(now: number): void {
    this.routedAt = Math.min(this.routedAt, now);
    this.idDueAt = Math.min(this.idDueAt, now + DOUBTFUL_ID_MS);
    for (const wait of [this.stranger, this.atTop]) if (wait) wait.since = Math.min(wait.since, now);
  }

  private recheckIn(now: number, delay: number): void {
    this.recheckAt = Math.min(this.recheckAt ?? Number.POSITIVE_INFINITY, now + delay);
  }

  /** Messages that touch none seen before may be another chat's, shown a moment early or late. */
  private accept(messages: Keyed[], isLive: boolean, now: number): boolean {
    if (!isLive && !this.recognises(messages)) {
      if (this.route.kind === "new") return false;
      const text = messages[0]?.text ?? "";
      if (this.stranger?.text !== text) this.stranger = { text, since: now };
      const wait = Math.max(this.stranger.since, this.routedAt) + SETTLE_MS - now;
      if (wait > 0) {
        this.recheckIn(now, wait);
        return false;
      }
    }
    for (const message of messages) if (message.text) this.accepted.add(message.brief);
    return true;
  }

  /** The user may have clicked another chat; the new URL is this one's only if its messages are still shown after a while. */
  private takeId(now: number, isLive: boolean): void {
    if (!this.isProvisional || this.route.kind !== "chat" || this.route.isProvisional) return;
    const wait = this.idDueAt - now;
    if (wait > 0) {
      this.recheckIn(now, wait);
      return;
    }
    if (!isLive) this.ids.length = 0;
    this.ids.push(this.route.id);
    this.isProvisional = false;
  }

  private isFirst(first: Keyed, { layout, now, isTopInView }: Look, hadMessages: boolean): boolean {
    if (first.position === 0 || this.firsts.has(first.key)) return true;
    if (!first.isPrompt || (first.position ?? 0) > 1 || (first.ordinal ?? 0) > 0) return false;
    const opensNewChat = !hadMessages && this.isProvisional && this.witness.timeOf(first) !== undefined;
    let isFirst = layout?.mountsAll === true || layout?.opensChat?.(first.element) === true || opensNewChat;
    if (!isFirst && isTopInView()) {
      if (this.atTop?.key !== first.key) this.atTop = { key: first.key, since: now };
      isFirst = now - this.atTop.since >= TOP_MS;
      if (!isFirst) this.recheckIn(now, this.atTop.since + TOP_MS - now);
    } else this.atTop = undefined;
    if (isFirst) this.firsts.add(first.key);
    return isFirst;
  }
}

const idOf = (route: Route): string | undefined => ("id" in route ? route.id : undefined);
