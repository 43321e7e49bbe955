import type { PageState } from "../sites/capture/chat-page";
import type { Paste, PasteEnd } from "../store/paste";
import type { Packet } from "./plan";

/** What a page tells the background once some text is in its composer. */
export interface PasteReport {
  id: string;
  /** When the tab came to this chat. The text was read from the store after that. */
  since: number;
  /** The id of the chat, unless it is temporary. */
  chat?: string;
  packet?: Paste["packet"];
  characters: number;
  /** Missing for a terminal's output. */
  text?: string;
}

/** What became of a paste: its chat got a lasting id, or it was taken out again. */
export interface PasteUpdate {
  id: string;
  chat?: string;
  end?: PasteEnd;
}

interface Recorder {
  record(report: PasteReport): Promise<unknown>;
  update(update: PasteUpdate): Promise<unknown>;
}

const chatOf = ({ chatIds, isTemporary }: PageState): string | undefined => (isTemporary ? undefined : chatIds.at(-1));

/** Reports one page's pastes, in order, and makes nothing wait. */
export class PasteReports {
  private sent: Promise<unknown> = Promise.resolve();
  /** Those of the chat in view. */
  private made: PasteReport[] = [];
  /** The last packet, until it is taken out. */
  private standing?: PasteReport;

  constructor(
    private readonly recorder: Recorder,
    private readonly state: () => PageState,
  ) {}

  packet({ thread, size, text }: Packet, isAutomatic: boolean): void {
    // A page that rebuilds its composer while it loads gets the same packet again.
    if (isAutomatic && this.standing?.text === text && this.standing.since === this.state().startedAt) return;
    this.standing = this.record({ packet: { thread: thread.id, size, isAutomatic }, characters: text.length, text });
  }

  output(text: string, from: "run" | "terminal"): void {
    this.record({ characters: text.length, text: from === "run" ? text : undefined });
  }

  /** The last packet is no longer in the composer. */
  ended(end: PasteEnd): void {
    const { standing } = this;
    this.standing = undefined;
    if (standing) this.send(() => this.recorder.update({ id: standing.id, end }));
  }

  /** Call on every change of the page. A new chat gets its id only after its first message. */
  follow(state: PageState): void {
    if (!this.made.length) return;
    const chat = chatOf(state);
    this.made = this.made.filter(({ since }) => since === state.startedAt);
    for (const report of this.made) {
      if (!state.hasMessages || !chat || chat === report.chat) continue;
      report.chat = chat;
      this.send(() => this.recorder.update({ id: report.id, chat }));
    }
  }

  private record(content: Pick<PasteReport, "packet" | "characters" | "text">): PasteReport {
    const state = this.state();
    const report = { ...content, id: crypto.randomUUID(), since: state.startedAt, chat: chatOf(state) };
    this.made.push(report);
    this.send(() => this.recorder.record(report));
    return report;
  }

  private send(message: () => Promise<unknown>): void {
    this.sent = this.sent.then(message).catch((error: unknown) => console.warn("Baton could not note a paste.", error));
  }
}
