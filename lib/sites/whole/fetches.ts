import type { PageState } from "../capture/chat-page";
import type { Fetched } from "./endpoint";
import { fetchChat } from "./fetch-chat";

/** The reads that a tab has under way, by chat. They can outlast both the popup and the service worker that asked. */
export class Fetches {
  private readonly underWay = new Map<string, { fetched: Promise<Fetched>; stop: AbortController; bytes: number }>();

  constructor(
    private readonly source: string,
    private readonly state: () => PageState,
  ) {}

  /** Joins the read of this chat, if there is one. */
  start(chat: string): Promise<Fetched> {
    const known = this.underWay.get(chat);
    if (known) return known.fetched;
    const stop = new AbortController();
    const onBytes = (bytes: number): void => {
      read.bytes = bytes;
    };
    const fetched = fetchChat(this.source, chat, this.state, { signal: stop.signal, onBytes }).finally(() => {
      if (!stop.signal.aborted) this.underWay.delete(chat);
    });
    const read = { fetched, stop, bytes: 0 };
    this.underWay.set(chat, read);
    return fetched;
  }

  /** Nothing if this chat is not being read. */
  bytesOf(chat: string): number | undefined {
    return this.underWay.get(chat)?.bytes;
  }

  cancel(chat: string): void {
    this.underWay.get(chat)?.stop.abort();
    this.underWay.delete(chat);
  }
}
