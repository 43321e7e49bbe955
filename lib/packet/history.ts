import type { Summary, SummaryKind, SummaryLine } from "../store/boundaries";
import type { ThreadState } from "../store/rows";
import { oneLine } from "../text/fold";
import { SUMMARY_ROOM } from "../threads/compaction/boundary";
import type { PacketDraft } from "./draft";
import { LABELS } from "./labels";
import { PACKET_BUDGETS } from "./sizes";
import { SUMMARY_LABELS } from "./summary-labels";
import { messageRange, sectionsOf, spanOf } from "./summary-text";

type Message = ThreadState["recent"][number];

/** What is no longer true stays out of a packet, and what is still ahead has sections of its own. */
const NOT_CARRIED = new Set<SummaryKind>(["superseded", "resolved", "next", "suggested"]);
/** Summaries leave at most this share of the room to the sources, which come after them. */
const SHARE_OF_SOURCES = 0.35;
/** For saying what did not fit. */
const NOTE_ROOM = 110;
/** Besides the one where the work left off. */
const OTHER_CHATS = 2;
/** A heading's line, and the blank one before it. */
const lengthOfHeading = (heading: string): number => heading.length + 2;

/**
 * What a packet adds with its room beyond the medium size: the summary of what lies before the chat's boundary, and
 * the exact words after it. That room is held from the start, so that a large state can't take it.
 */
export class History {
  private readonly isAdded: boolean;
  /** Of the chat where the work left off. */
  private readonly own: Summary | undefined;
  private readonly quotes: string[];
  private readonly held: { summary: number; messages: number };

  constructor(
    private readonly draft: PacketDraft,
    private readonly state: ThreadState,
    budget: number,
    quote: (message: Message) => string,
  ) {
    const { recent, summaries, language } = state;
    const added = Math.max(0, Math.min(budget - PACKET_BUDGETS.medium, draft.room));
    this.isAdded = added > 0;
    this.own = summaries.find(({ container }) => container === recent.at(-1)?.place?.container);
    this.quotes = this.isAdded ? recent.map(quote) : [];
    const summary = this.own ? Math.min(SUMMARY_ROOM, added) : 0;
    const whole = lengthOfHeading(LABELS[language].leftOff) + this.quotes.join("\n").length + 1;
    // The medium size has a heading for the last exchange too, so that is not part of what is added.
    const messages = Math.min(whole, added - summary + lengthOfHeading(LABELS[language].leftOff), draft.room - summary);
    this.held = { summary, messages: this.isAdded ? messages : 0 };
    draft.room -= this.held.summary + this.held.messages;
  }

  /** Offers the exact words. If not all fit, `offerExchange` shortens the last ones, which begin at `start`. */
  offerMessages(start: number, offerExchange: (exchange: Message[]) => void): void {
    const { draft, quotes } = this;
    const { recent, language } = this.state;
    const [{ leftOff }, { leftOut, cut }] = [LABELS[language], SUMMARY_LABELS[language]];
    draft.room += this.held.messages;
    if (quotes.length && draft.offer(leftOff, quotes.join("\n"))) return;
    const forNote = this.isAdded ? Math.min(NOTE_ROOM, draft.room) : 0;
    draft.room -= forNote;
    offerExchange(recent.slice(start));
    const isCut = quotes.slice(start).some((block) => !draft.holds(block));
    const misfit = quotes.slice(0, start).findLastIndex((block) => !draft.offer(leftOff, block, "first"));
    draft.room += forNote;
    const [from, to] = [recent[0]?.place?.number, recent[misfit]?.place?.number];
    const note = [from && to && leftOut(messageRange(from, to)), isCut && cut].filter(Boolean).join(" ");
    if (note) draft.offer(leftOff, `- ${note}`, "first");
  }

  /** Offers the summary of this chat, and then those of the thread's latest others. `sources` is the room they want. */
  offerSummaries(sources: number): void {
    if (!this.isAdded) return;
    const { draft, own } = this;
    const { heading } = SUMMARY_LABELS[this.state.language];
    const reserve = Math.min(sources, Math.floor(draft.room * SHARE_OF_SOURCES));
    draft.room += this.held.summary;
    if (own) draft.offer(heading, this.blockOf(own, draft.roomIn(heading) - reserve));
    for (const summary of this.state.summaries.filter((one) => one !== own).slice(0, OTHER_CHATS)) {
      const block = this.blockOf(summary, draft.roomIn(heading) - reserve);
      if (block.includes("\n")) draft.offer(heading, block, "first");
    }
  }

  /** A summary's most important lines in `room` characters, without what the packet says already. */
  private blockOf(summary: Summary, room: number): string {
    const { language } = this.state;
    const span = `- ${spanOf(summary, language)}`;
    const opening = `${span} ${SUMMARY_LABELS[language].pointers(`chats/${summary.container}`)}`;
    const write = (lines: SummaryLine[]): string =>
      [
        opening,
        ...sectionsOf(lines, summary, language).flatMap(({ label, items }) => items.map((item) => `${label} ${item}`)),
      ].join("\n- ");
    const kept: SummaryLine[] = [];
    for (const line of summary.lines) {
      const isSaid = line.kind !== "file" && this.draft.holds(oneLine(line.text));
      if (!NOT_CARRIED.has(line.kind) && !isSaid && write([...kept, line]).length <= room) kept.push(line);
    }
    return kept.length ? write(kept) : span;
  }
}
