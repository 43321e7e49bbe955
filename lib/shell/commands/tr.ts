import { unescaped } from "./awk/values";
import { decoded, encoded } from "./bytes";
import { UsageError } from "./errors";
import { CLASSES } from "./patterns";
import type { Tool } from "./tool";

const span = (from: number, to: number): string[] =>
  Array.from({ length: to - from + 1 }, (_, at) => String.fromCodePoint(from + at));

const ONE = "\\\\[0-7]{1,3}|\\\\?.";
const MEMBER = new RegExp(`\\[:(\\w+):\\]|\\[(${ONE})\\*\\]|(${ONE})(?:-(${ONE}))?`, "gsu");

function membersOf(set: string): string[] {
  return [...set.matchAll(MEMBER)].flatMap(([, name, repeated, first = repeated ?? "", last = first]) => {
    if (name && !CLASSES[name]) throw new UsageError(`invalid character class '${name}'`);
    if (name) return span(0, 127).filter((one) => new RegExp(`[${CLASSES[name]}]`, "u").test(one));
    const [from = 0, to = 0] = [first, last].map((one) => unescaped(one).codePointAt(0));
    if (to < from) throw new UsageError(`range '${first}-${last}' is in reverse order`);
    return span(from, to);
  });
}

/** Sets that name characters beyond ASCII work on characters. GNU's works on bytes, which would break them. */
export const tr: Tool = {
  name: "tr",
  usage: "[OPTION]... SET1 [SET2]",
  options: "c,C,complement d,delete s,squeeze-repeats t,truncate-set1",
  endAtOperand: true,
  printsBytes: true,
  async run(call, options) {
    const [first, second, extra] = options.operands.map(membersOf);
    const [deletes, squeezes, isComplement] = [options.has("d"), options.has("s"), options.has("c")];
    if (!first || extra || (deletes ? Boolean(second) !== squeezes : !second && !squeezes))
      throw new UsageError("wrong number of sets");
    if (!deletes && second?.length === 0) throw new UsageError("SET2 must not be empty");
    const isWide = /\P{ASCII}/u.test(options.operands.join(""));
    const places = new Map(first.slice(0, options.has("t") ? second?.length : undefined).map((one, at) => [one, at]));
    const isInFirst = (one: string): boolean => places.has(one) !== isComplement;
    const squeezed = new Set(second);

    const input = await call.bytes("-");
    let previous = "";
    for (let one of isWide ? decoded(input) : input) {
      if (deletes && isInFirst(one)) continue;
      if (!deletes && second && isInFirst(one)) one = second[places.get(one) ?? -1] ?? second.at(-1) ?? one;
      if (!squeezes || one !== previous || !(second ? squeezed.has(one) : isInFirst(one)))
        call.out.add(isWide ? encoded(one) : one);
      previous = one;
    }
  },
};
