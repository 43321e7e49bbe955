import type { Observation } from "../../events/observation";

export const RETRY_MS = 3000;
/** While nothing can be stored, a tab holds on to no more looks than this. The site still has the chats. */
const MOST_OWED = 50;

interface Letter {
  observation: Observation;
  chatIds: string[];
  isUnderWay?: boolean;
}

/** Whether the later look shows all that the earlier one of the same visit did. */
function covers(later: Letter, earlier: Letter): boolean {
  if (!later.chatIds.includes(earlier.observation.container)) return false;
  const texts = new Set(later.observation.sightings.map(({ text }) => text));
  return earlier.observation.sightings.every(({ text }) => texts.has(text));
}

/**
 * Keeps each observation until it is acknowledged. Looking at the page again would not do: by then the user may have
 * gone to another chat, or scrolled the message out of the document.
 */
export class Outbox {
  private owed: Letter[] = [];
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly deliver: (observation: Observation, chatIds: string[]) => Promise<unknown>,
    private readonly signal: AbortSignal,
  ) {}

  /** Sends at once, since the page may be closing. What is still owed goes first. */
  send(observation: Observation, chatIds: string[]): void {
    const letter = { observation, chatIds };
    this.owed = [...this.owed.filter((earlier) => !covers(letter, earlier)), letter].slice(-MOST_OWED);
    this.flush();
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.signal.aborted) for (const letter of this.owed) if (!letter.isUnderWay) void this.post(letter);
  }

  private async post(letter: Letter): Promise<void> {
    letter.isUnderWay = true;
    try {
      await this.deliver(letter.observation, letter.chatIds);
      this.owed = this.owed.filter((other) => other !== letter);
    } catch (error) {
      console.warn("Baton could not store this chat, and will try again.", error);
      letter.isUnderWay = false;
      this.timer ??= setTimeout(() => this.flush(), RETRY_MS);
    }
  }
}
