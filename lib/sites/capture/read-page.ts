import { clip, oneLine } from "../../text/fold";
import type { ChatSite, Layout } from "../chat-site";
import { toMarkdown } from "../markdown/to-markdown";

const ATTACHMENT_LABEL = 120;
/** So many messages that need no converting are read in a few milliseconds, and never with a pause between them. */
const STRIDE = 100;
/** Of a longer chat's messages, only so many at its end are looked at again without having changed. */
const RECENT = 10;
/** A page that changes during this many readings in a row is read in one go, or it might never be read. */
const MOST_SLICED_READINGS = 3;
/** A code block can be editable without being an edit box. */
const EDIT_BOX = 'textarea, [contenteditable="true"]:not(.cm-content, [aria-readonly="true"])';

export interface PageMessage {
  element: Element;
  /** `element`, and those after it that continue the reply. */
  parts: Element[];
  isPrompt: boolean;
  /** Empty while it streams, and for a message that shows no text. */
  text: string;
  /** The main one first. */
  ids: string[];
  isStreaming: boolean;
  /** Set on the last reply where a stream may go unmarked. */
  seemsDone?: boolean;
  position?: number;
  ordinal?: number;
  length?: number;
  at?: number;
}

export interface PageReading {
  layout?: Layout;
  messages: PageMessage[];
  /** Set when reading stopped to let the page run; the next reading goes on from there. */
  isUnfinished?: boolean;
}

/** Whether a reading pauses only if its time is up, or in any case. */
type Pause = "may" | "must";

const known = (number: number | undefined): number | undefined => (Number.isFinite(number) ? number : undefined);

/** What an open edit box holds has not been sent. */
export const isBeingEdited = (prompt: Element): boolean =>
  [...prompt.querySelectorAll(EDIT_BOX)].some((box) => !box.closest('[hidden], .hidden, [aria-hidden="true"]'));

function outermost(elements: Iterable<Element>): Element[] {
  const kept: Element[] = [];
  for (const element of elements) if (!kept.at(-1)?.contains(element)) kept.push(element);
  return kept;
}

/** Reads the messages that a page has mounted. Each is converted once, and again only after it changes. */
export class PageReader {
  private readonly texts = new WeakMap<Node, string>();
  private readonly descriptions = new WeakMap<Node, { index: number; layout: Layout; message: PageMessage }>();
  private underWay?: Generator<Pause, PageReading>;
  private isDisturbed = false;

  constructor(private readonly site: ChatSite) {}

  /** Forgets the text of the message that a changed node is in. */
  invalidate(node: Node): void {
    for (let step: Node | null = node; step; step = step.parentNode) this.texts.delete(step);
    this.disturb(node);
  }

  /** For a message that streams. No reading takes its text, so none is disturbed. */
  forgetText(message: Element): void {
    this.texts.delete(message);
  }

  /** Call when a node changes in any way, since a reading that is under way would mix what was there with what is. */
  disturb(node: Node): void {
    for (let step: Node | null = node; step; step = step.parentNode) this.descriptions.delete(step);
    this.isDisturbed = true;
  }

  /** Reading stops once `deadline`, a time of `performance.now`, has passed. */
  read(deadline = Number.POSITIVE_INFINITY): PageReading {
    const steps = this.underWay ?? this.steps();
    this.underWay = undefined;
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return step.value;
      if (performance.now() > deadline || (step.value === "must" && Number.isFinite(deadline))) break;
    }
    this.underWay = steps;
    return { messages: [], isUnfinished: true };
  }

  /** Yields wherever the page may be let run. */
  private *steps(): Generator<Pause, PageReading> {
    for (let reading = 1; ; reading++) {
      this.isDisturbed = false;
      const { layout, elements } = this.find();
      if (!layout) return { messages: [] };
      const isSliced = elements.length > STRIDE && reading <= MOST_SLICED_READINGS;
      const messages: PageMessage[] = [];
      let [converted, isAsBefore] = [0, elements.length > STRIDE];
      for (const [index, element] of elements.entries()) {
        if (isSliced && index % STRIDE === 0) yield "may";
        const held = this.descriptions.get(element);
        // A message's place may follow from those before it.
        isAsBefore &&= held?.index === index && held.layout === layout && index < elements.length - RECENT;
        const described =
          held && isAsBefore ? held.message : this.describe(element, element === elements.at(-1), layout);
        if (!isAsBefore && index < elements.length - RECENT)
          this.descriptions.set(element, { index, layout, message: described });
        const message = { ...described, parts: [element] };
        if (!message.isStreaming) {
          if (!this.texts.has(element) && converted++) yield "may";
          message.text = this.texts.get(element) ?? this.convert(element, message.isPrompt, layout);
          this.texts.set(element, message.text);
        }
        const before = messages.at(-1);
        if (before && continues(before, message, layout)) join(before, message);
        else messages.push(message);
      }
      // What is done with so many messages needs a task of its own.
      if (isSliced) yield "must";
      if (!this.isDisturbed) return { layout, messages };
    }
  }

  /** All but its text. */
  private describe(element: Element, isLast: boolean, layout: Layout): PageMessage {
    const isPrompt = element.matches(layout.prompt);
    return {
      element,
      parts: [element],
      isPrompt,
      isStreaming: !isPrompt && layout.isStreaming(element, isLast),
      seemsDone: isPrompt || !isLast ? undefined : layout.seemsDone?.(element),
      text: "",
      ids: [...new Set(layout.ids?.(element).toReversed())].filter((id): id is string => Boolean(id)),
      position: known(layout.position?.(element)),
      ordinal: known(layout.ordinal?.(element)),
      length: known(layout.length?.(element)),
      at: known(Date.parse(layout.time?.(element) ?? "")),
    };
  }

  /** The first layout that finds both prompts and replies, or else either, and its messages. */
  find(): { layout?: Layout; elements: Element[] } {
    const { layouts, inactive } = this.site;
    let partial: { layout: Layout; elements: Element[] } | undefined;
    for (const layout of layouts) {
      const found = outermost(document.querySelectorAll(`${layout.prompt}, ${layout.reply}`));
      const elements = inactive ? found.filter((element) => !element.closest(inactive)) : found;
      const [first] = elements;
      if (!first) continue;
      const isPrompt = first.matches(layout.prompt);
      if (elements.some((element) => element.matches(layout.prompt) !== isPrompt)) return { layout, elements };
      partial ??= { layout, elements };
    }
    return partial ?? { elements: [] };
  }

  private convert(message: Element, isPrompt: boolean, layout: Layout): string {
    if (isPrompt && isBeingEdited(message)) return "";
    const { noise, attachment, citation } = this.site;
    const within = (selector: string): Element[] =>
      selector === ":scope" || message.matches(selector)
        ? [message]
        : outermost(message.querySelectorAll(selector)).filter((part) => !message.contains(part.closest(noise)));
    const parts = (isPrompt ? layout.promptText : layout.replyText).map(within).find((found) => found.length) ?? [];
    const text = toMarkdown(parts, { noise, isTyped: isPrompt, plain: layout.plainPrompt, citation });
    if (!isPrompt || !attachment) return text;
    const labels = outermost(message.querySelectorAll(attachment)).map((card) => {
      const label = card.getAttribute("alt") ?? (card.querySelector("h3, p") ?? card).textContent;
      return `[Attachment: ${clip(oneLine(label ?? ""), ATTACHMENT_LABEL)}]`;
    });
    return [text, ...labels].filter(Boolean).join("\n\n");
  }
}

function continues(before: PageMessage, message: PageMessage, { exchange }: Layout): boolean {
  const shared = exchange ? message.element.closest(exchange) : null;
  return !before.isPrompt && !message.isPrompt && shared?.contains(before.element) === true;
}

function join(reply: PageMessage, part: PageMessage): void {
  reply.parts.push(part.element);
  reply.isStreaming ||= part.isStreaming;
  reply.text = reply.isStreaming ? "" : [reply.text, part.text].filter(Boolean).join("\n\n");
  reply.ids = [...new Set([...part.ids, ...reply.ids])];
}
