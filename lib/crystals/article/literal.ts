import { oneLine } from "../../text/fold";

/** A code span, or else a character that Markdown would act on. An underscore inside a word does nothing. */
const ACTIVE = /(?<!`)(`[^`]+`)(?!`)|[\\`*[\]<~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;

/** Captured text as one line of Markdown that is only text: no heading, list, link, image, fence or citation. */
export const literal = (text: string): string =>
  oneLine(text)
    .replace(ACTIVE, (mark, code: string | undefined) => code ?? `\\${mark}`)
    .replace(/^[#>+=|-]/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
