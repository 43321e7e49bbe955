/**
 * How a fenced block that asks Baton for a command goes on after its backticks. The sites drop or rename a language
 * that they don't know, so the packet asks for a first line. A block that kept the language "baton" counts too.
 */
const OPENING = /(?:baton\n(?:# ?baton *\n)?|[\w+#.-]{0,40}\n\s{0,200}# ?baton *\n)/.source;
const WHOLE_BLOCK = new RegExp(`^\`{3,}${OPENING}(.+)\\n\`{3,}$`, "is");
const IN_TEXT = new RegExp(`^ *(\`{3,})${OPENING}.*?(?:^ *\\1$|(?!.))`, "gims");

/** The script that a fenced block asks for, if it asks. */
export const requestedIn = (block: string): string | undefined => WHOLE_BLOCK.exec(block)?.[1]?.trim();

/** A request holds every word that it looks for, and so would be its own best answer. */
export const withoutRequests = (text: string): string => text.replace(IN_TEXT, "");
