import type { PageMessage } from "./read-page";

/** Knows the messages that a site leaves on the page for a while after its URL has moved on to another chat. */
export class Leftovers {
  private homes = new Map<Element, { chat: string; text: string }>();

  claim(messages: readonly PageMessage[], chat: string): void {
    for (const { element, text } of messages) this.homes.set(element, { chat, text });
  }

  /** The messages that are not another chat's. `chatIds` are all the ids of the chat that the user is in. */
  without(messages: readonly PageMessage[], chatIds: readonly string[]): PageMessage[] {
    // One that was off the page and is back has been shown on purpose.
    const shown = new Set(messages.map((message) => message.element));
    this.homes = new Map([...this.homes].filter(([element]) => shown.has(element)));
    return messages.filter(({ element, text }) => {
      const home = this.homes.get(element);
      // A site may reuse an element for another message, and a reply may stream on after its chat was left.
      return !home || chatIds.includes(home.chat) || (home.text !== text && home.text !== "");
    });
  }
}
