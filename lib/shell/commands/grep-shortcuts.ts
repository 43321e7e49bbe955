import type { Words } from "../../vfs/node";
import { HEAD_FILTERS, HEAD_LINES } from "../script/headed";
import type { Options } from "./options";
import type { Call } from "./tool";

/** With any of these, a pattern's letters may be optional, or stand for others. */
const OPERATOR = /[\\[\]*+?{}()|]/;
const ESCAPED_PUNCTUATION = /\\[./$^-]/g;
/** The output is measured again once it has grown by this factor, so that measuring stays linear. */
const GROWTH = 1.25;

/** Words of which a file must hold one for `grep` to print anything about it. Undefined where that is not sure. */
export function requiredWords(patterns: readonly string[], options: Options): Words | undefined {
  if (options.has("v", "c") || options.lastOf("l", "L") === "L") return undefined;
  const syntax = options.lastOf("E", "F", "G", "P");
  const branches = (pattern: string): string[] =>
    pattern.replace(ESCAPED_PUNCTUATION, ".").split(syntax === "E" || syntax === "P" ? "|" : "\\|");
  const texts = syntax === "F" ? patterns : patterns.flatMap(branches);
  if (syntax !== "F" && texts.some((text) => OPERATOR.test(text))) return undefined;
  const anyOf = texts.map((text) => text.match(/[\p{L}\p{M}\p{N}_]+/gu)?.sort((a, b) => b.length - a.length)[0]);
  return anyOf.every((word) => word !== undefined) ? { anyOf, ignoresCase: options.has("i") } : undefined;
}

/** Gives a test of whether the `head` further down the pipeline has all its lines. */
export function headWatch({ context, out }: Call, options: Options): () => Promise<boolean> {
  const { env, exec, cwd } = context;
  // A NUL in the output changes how a later stage reads the lines before it.
  if (!env.has(HEAD_LINES) || !exec || options.has("z", "Z", "a", "binary-files")) return async () => false;
  const [wanted, filters] = [Number(env.get(HEAD_LINES)), env.get(HEAD_FILTERS)];
  const isEnough = (text: string): boolean => text.split("\n").length > wanted;
  let [measured, isFull] = [0, false];
  return async () => {
    if (isFull || out.length <= measured * GROWTH) return isFull;
    measured = out.length;
    isFull = isEnough(out.text) && (!filters || isEnough((await exec(filters, { cwd, stdin: out.text })).stdout));
    return isFull;
  };
}
