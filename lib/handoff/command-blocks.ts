import { requestedIn } from "../events/command-request";
import type { PageMessage } from "../sites/capture/read-page";
import { CODE_BLOCK, fencedCode } from "../sites/markdown/literal";

export const LONGEST_SCRIPT = 8000;

/** The script that a code block asks Baton to run, if it asks. */
export function scriptIn(block: Element): string | undefined {
  const script = requestedIn(fencedCode(block));
  return script && script.length <= LONGEST_SCRIPT ? script : undefined;
}

const judged = new WeakMap<Element, { text: string; mayAsk: boolean }>();

/** Every look at a page comes here, so a reply's text is searched only when it has changed. */
function mayAsk({ element, text }: PageMessage): boolean {
  const known = judged.get(element);
  const verdict = known?.text === text ? known : { text, mayAsk: /(?:`|# ?)baton *$/im.test(text) };
  judged.set(element, verdict);
  return verdict.mayAsk;
}

/** The blocks of finished replies that ask for a command. */
export const commandBlocksIn = (messages: readonly PageMessage[]): Element[] =>
  messages
    .filter((message) => !message.isPrompt && mayAsk(message))
    .flatMap(({ parts }) => parts.flatMap((part) => [...part.querySelectorAll(CODE_BLOCK)]))
    .filter((block) => !block.parentElement?.closest(CODE_BLOCK) && scriptIn(block));
