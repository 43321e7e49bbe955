import fc from "fast-check";

const oneOf = fc.constantFrom;
const count = fc.integer({ min: 1, max: 6 });
const word = oneOf("token", "の", "alpha", "e", "[0-9]", "^$", "^.", "s$", "拠点", "a.*a", "[A-Z]", "[[:space:]]");
const filled = (write, ...parts) => fc.tuple(...parts).map((values) => write(...values));

const source = oneOf(
  ...["cat $E", "cat $J", "cat $A $B", "cat $J $E", "cat current-thread/state.md", "ls", "ls chats/*/content-md"],
  ...["find chats -type f | sort", "jq -r .text events.jsonl", "printf 'b 2\\na 10\\nb 2\\n\\nC 1'", "seq 12"],
);

const filter = fc.oneof(
  filled(
    (flag, text) => `grep ${flag} '${text}'`,
    oneOf("", "-v", "-i", "-c", "-n", "-o", "-w", "-A1", "-nB2", "-m2"),
    word,
  ),
  filled((tool, unit, n) => `${tool} -n ${unit}${n}`, oneOf("head", "tail"), oneOf("", "-", "+"), count),
  filled((text, flag) => `sed 's/${text}/<&>/${flag}'`, word, oneOf("", "g", "2", "I")),
  filled(
    (from, more, action) => `sed ${action === "p" ? "-n" : ""} '${from},${from + more}${action}'`,
    count,
    count,
    oneOf("p", "d"),
  ),
  filled((text) => `sed '/${text}/d'`, word),
  filled((flag) => `sort ${flag}`, oneOf("", "-r", "-u", "-n", "-rn", "-f", "-k2", "-k2,2n", "-t- -k2", "-s -k1,1")),
  filled((flag) => `uniq ${flag}`, oneOf("", "-c", "-d", "-u", "-i")),
  filled((mark, n, range) => `cut -d'${mark}' -f${n}${range}`, oneOf(" ", "/", "|"), count, oneOf("", "-", ",7")),
  filled((sets) => `tr ${sets}`, oneOf("a-z A-Z", "-d aeiou", "-s ' '", "' ' '\\n'", "-cs A-Za-z '\\n'", "-d '\\n'")),
  filled((flag) => `wc ${flag}`, oneOf("", "-l", "-w", "-c", "-m")),
  filled((n) => `awk '{ print NR, NF, $${n} }'`, count),
  filled((text) => `awk '/${text}/ { n++; s += length($0) } END { print n + 0, s + 0 }'`, word),
  oneOf("cat -n", "tac", "xxd", "base64", "base64 | base64 -d", "jq -R .", "xargs -d '\\n' -n 2 echo"),
);

/** A source of text, and up to four filters. */
export const pipelines = filled(
  (first, rest) => [first, ...rest].join(" | "),
  source,
  fc.array(filter, { minLength: 1, maxLength: 4 }),
);
