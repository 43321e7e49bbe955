import { letters, oneLine } from "../../text/fold";
import { similarity } from "../../text/similarity";
import type { Draft } from "./gestures";
import type { Keyed } from "./keyed";

/** A reply that shows no sign of streaming is taken as complete once it has been still for this long. */
export const QUIET_MS = 600;
/** The same where a stream may go unmarked, for a reply that seems done and one that doesn't: a model can stall. */
const UNMARKED_QUIET_MS = { done: 1500, undone: 20_000 };
/** A reply that changes this often is being written. Fewer changes are another version shown, or late formatting. */
const CHANGES_OF_A_STREAM = 3;

const COMPARED_LETTERS = 300;
/** The site renders a prompt's Markdown, so it is not quite what was typed. */
const SAME_AS_DRAFT = 0.6;

interface Moment {
  drafts: readonly Draft[];
  now: number;
  /** The chat had loaded before this look. */
  isInView: boolean;
  /** There will be no other look. */
  isLeaving: boolean;
}

function isFrom(prompt: string, draft: string): boolean {
  const words = prompt.replace(/^\[Attachment: .*$/gm, "");
  const [shown, typed] = [letters(words).slice(0, COMPARED_LETTERS), letters(draft).slice(0, COMPARED_LETTERS)];
  return typed ? similarity(shown, typed) >= SAME_AS_DRAFT : oneLine(words) === oneLine(draft);
}

function quietFor({ seemsDone }: Keyed, isLeaving: boolean): number {
  if (seemsDone === false) return UNMARKED_QUIET_MS.undone;
  if (seemsDone) return isLeaving ? QUIET_MS : UNMARKED_QUIET_MS.done;
  return isLeaving ? 0 : QUIET_MS;
}

/**
 * Tells the messages that are being sent and answered now from those that are merely shown. Only the first kind is
 * dated by the clock or can lead to a paste, so it needs evidence: the user's own key press or click, a reply
 * that streams, or a lone prompt added to the end of a chat that was already in view.
 */
export class Witness {
  /** Whether a prompt was sent while the page said that the chat was temporary. */
  wasTemporary = false;
  private readonly times = new Map<string, number>();
  private readonly seenKeys = new Set<string>();
  private readonly seenBriefs = new Set<string>();
  /** Prompts that appeared without a reply, and when. */
  private readonly unanswered = new Map<string, number>();
  /** The prompt whose reply is due, and that reply once it shows. `doubts` is how many more changes would prove it live. */
  private due?: { prompt: string; text?: string; since?: number; doubts?: number };
  /** The last reply on the page, at the previous look. */
  private shown?: { prompt: string; element: Element; text: string };
  /** The reply that was last completed, which may still grow. */
  private lastReply?: { prompt: string; opening: string; at: number };
  /** The last message of the chat, as far as is known. */
  private tail?: string;

  get hasSeenAnything(): boolean {
    return this.times.size > 0;
  }

  timeOf(message: Keyed): number | undefined {
    return this.times.get(message.key);
  }

  /** Whether this is a reply that has not been still for long enough. */
  isSettling(message: Keyed): boolean {
    return this.due?.text !== undefined && this.due.text === message.text && !message.isPrompt;
  }

  look(messages: Keyed[], context: Moment): void {
    const index = messages.findLastIndex((message) => message.isPrompt);
    const [before, prompt, reply] = [messages[index - 1], messages[index], messages[index + 1]];
    if (prompt?.text) this.lookAtPrompt(before, prompt, reply, context);
    if (reply) this.lookAtReply(prompt?.key ?? "", reply, context);
    const last = messages.at(-1)?.key;
    if (!context.isInView || this.times.has(last ?? "")) this.tail = last;
    for (const { key, brief } of messages) {
      this.seenKeys.add(key);
      this.seenBriefs.add(brief);
    }
  }

  private lookAtPrompt(
    before: Keyed | undefined,
    prompt: Keyed,
    reply: Keyed | undefined,
    { drafts, now, isInView }: Moment,
  ): void {
    if (this.times.has(prompt.key)) return;
    let at: number | undefined;
    // A message's key changes when the one before it unmounts.
    if (before ? !this.seenKeys.has(prompt.key) : !this.seenBriefs.has(prompt.brief)) {
      const draft = drafts.findLast(({ text }) => isFrom(prompt.text, text));
      at = draft?.at;
      this.wasTemporary ||= draft?.isTemporary === true;
      const endsChat = (prompt.position ?? Number.POSITIVE_INFINITY) + 1 >= (prompt.length ?? 0);
      if (isInView && !reply?.text) this.unanswered.set(prompt.key, now);
      if (isInView && !reply && endsChat && before && before.key === this.tail) at ??= now;
    }
    if (reply?.isStreaming) at ??= this.unanswered.get(prompt.key);
    if (at === undefined) return;
    this.times.set(prompt.key, at);
    // The next prompt ends the wait for the reply before it.
    if (before && this.isSettling(before)) this.complete(before);
    this.due = { prompt: prompt.key };
  }

  private lookAtReply(prompt: string, reply: Keyed, { now, isLeaving }: Moment): void {
    if (reply.seemsDone !== undefined) this.followUnmarked(prompt, reply);
    if (reply.isStreaming) this.due = { prompt };
    if (!reply.text) return;
    if (this.due?.prompt !== prompt) {
      this.dateAsRest(prompt, reply);
      return;
    }
    const { text, since = now, doubts = 0 } = this.due;
    // The clock may have been set back.
    if (since > now) this.due.since = now;
    if (text !== reply.text) this.due = { prompt, text: reply.text, since: now, doubts: Math.max(0, doubts - 1) };
    if (now - (this.due.since ?? now) >= quietFor(reply, isLeaving)) this.complete(reply);
  }

  /** With no mark to go by, a reply that changes may be streaming: it resumed, was asked for again, or began elsewhere. */
  private followUnmarked(prompt: string, { element, text }: Keyed): void {
    const { shown, due } = this;
    this.shown = { prompt, element, text };
    if (!shown || (shown.prompt !== prompt && shown.element !== element)) return;
    // A growing reply can push the messages before it out of a virtual list, and that changes its prompt's key.
    if (due?.prompt === shown.prompt) due.prompt = prompt;
    else if (due?.prompt !== prompt && shown.text !== text) this.due = { prompt, doubts: CHANGES_OF_A_STREAM };
  }

  private complete(reply: Keyed): void {
    const { prompt = "", since: at, doubts } = this.due ?? {};
    this.due = undefined;
    if (at === undefined || doubts) {
      this.dateAsRest(prompt, reply);
      return;
    }
    this.times.set(reply.key, at);
    this.lastReply = { prompt, opening: reply.text.slice(0, 80), at };
  }

  /** Part of a reply can arrive seconds after the rest. */
  private dateAsRest(prompt: string, reply: Keyed): void {
    if (this.lastReply?.prompt === prompt && reply.text.startsWith(this.lastReply.opening))
      this.times.set(reply.key, this.lastReply.at);
  }
}
