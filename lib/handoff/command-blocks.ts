import { requestedIn } from "../events/command-request";
import type { PageMessage } from "../sites/capture/read-page";
import { CODE_BLOCK, fencedCode } from "../sites/markdown/literal";

export const LONGEST_SCRIPT = 8000;

/** The script that a code block asks Baton to run, if it asks. */
export function scriptIn(block: Element): string | undefined {
  const script = requestedIn(fencedCode(block));
  return script && script.length <= LONGEST_SCRIPT ? script : undefined;
}

/** The blocks of finished replies that ask for a command. */
export const commandBlocksIn = (messages: readonly PageMessage[]): Element[] =>
  messages
    .filter(({ isPrompt, text }) => !isPrompt && /(?:`|# ?)baton *$/im.test(text))
    .flatMap(({ parts }) => parts.flatMap((part) => [...part.querySelectorAll(CODE_BLOCK)]))
    .filter((block) => !block.parentElement?.closest(CODE_BLOCK) && scriptIn(block));
