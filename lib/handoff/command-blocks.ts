import type { PageMessage } from "../sites/capture/read-page";
import { CODE_BLOCK, fencedCode } from "../sites/markdown/literal";

export const LONGEST_SCRIPT = 8000;

/**
 * The sites drop or rename a language that they don't know, so the packet asks for a first line. A block that kept
 * the language "baton" counts too.
 */
const REQUEST = /^`{3,}(?:baton\n(?:# ?baton *\n)?|[\w+#.-]*\n\s*# ?baton *\n)(.+)\n`{3,}$/is;

/** The script that a code block asks Baton to run, if it asks. */
export function scriptIn(block: Element): string | undefined {
  const script = REQUEST.exec(fencedCode(block))?.[1]?.trim();
  return script && script.length <= LONGEST_SCRIPT ? script : undefined;
}

/** The blocks of finished replies that ask for a command. */
export const commandBlocksIn = (messages: readonly PageMessage[]): Element[] =>
  messages
    .filter(({ isPrompt, text }) => !isPrompt && /(?:`|# ?)baton *$/im.test(text))
    .flatMap(({ parts }) => parts.flatMap((part) => [...part.querySelectorAll(CODE_BLOCK)]))
    .filter((block) => !block.parentElement?.closest(CODE_BLOCK) && scriptIn(block));
