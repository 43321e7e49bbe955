import { groupBy } from "../../events/group-by";
import { fold } from "../../text/fold";
import { remembered, WHOLE_MESSAGES } from "../../text/remembered";
import { plain, proseLines, type Sentence, sentences } from "../../text/sentences";
import { hasCue, splitAt } from "../cues";

/** An option whose first sentence is shorter than this is only a label, so its second is quoted too. */
const SHORTEST_OPTION = 45;
/** The choices and the question of a long reply are at its end. */
const LONGEST_READ = 8000;

const LONGEST_LINE = 2000;
/** Nobody picks among more, and comparing them costs the square of their number. */
const MOST_IDEAS = 40;

const LIST_ITEM = /^(?:[-*+•・]\s+|\(?\d{1,2}[.)]\s+|[①-⑨]\s*)(.*)/;
const LABELLED =
  /^(?:#{1,6} |\*\*)?(?:(?:option|approach|plan|route|variant) ([1-9a-e])\b|案 ?([1-9a-e])|([a-e]) ?案|\(?([a-e])[.):] )|^(?:#{1,6} |\*\*)([1-9])[.)] /;
const TABLE_RULE = /^\|[\s:|-]+$/;

/** Something that an AI's reply puts forward, and that the user could adopt. */
export interface Idea {
  /** What is quoted for it. */
  text: string;
  /** All that the reply says of it, and the few words that name it. */
  whole: string;
  name: string;
  /** Ideas that are offered side by side share this number. */
  group: number;
  form: "item" | "labelled" | "row" | "alternative" | "recommendation" | "advice" | "aside" | "offer";
  /** The letter or digit that the reply gives it. */
  label?: string;
}

export interface Reply {
  ideas: Idea[];
  /** The sentences in which the AI says what it would choose. */
  recommendations: string[];
  prose: string;
  asksToChoose: boolean;
  /** It ends by asking for something else, such as a number. */
  asksOtherwise: boolean;
  /** It tells of work done, so its lists are not choices. */
  isReport: boolean;
}

export const isListed = ({ form }: Idea): boolean => form === "item" || form === "labelled" || form === "row";

function optionOf(markdown: string, group: number, form: Idea["form"]): Idea {
  const said = sentences(markdown.replace(/^#+ /, "").replace(/^(\*\*)?\d[.)] /, "$1")).map(({ text }) => text);
  const [first = "", second] = said;
  const bold = /^\*\*(.+?)\*\*/.exec(markdown)?.[1];
  const label = LABELLED.exec(fold(markdown))?.slice(1).find(Boolean);
  const isBareLabel = label !== undefined && (bold?.length ?? 0) < 12;
  return {
    text: second && first.length < SHORTEST_OPTION ? `${first} ${second}` : first,
    whole: said.join(" "),
    name: (!isBareLabel && bold) || (splitAt("clauseBreak", first)[0] ?? first),
    group,
    form,
    label,
  };
}

/** The options of lists, tables and paragraphs such as "Option A", and the lines that are none of those. */
function listedIn(lines: string[]): { options: Idea[]; rest: string[] } {
  const options: Idea[] = [];
  let group = 0;
  let isInTable = false;
  const rest = lines.map((line, at) => {
    const item = LIST_ITEM.exec(line)?.[1];
    isInTable = TABLE_RULE.test(line) || (isInTable && line.startsWith("|"));
    if (!line.trim() || TABLE_RULE.test(line)) return "";
    if (LABELLED.test(fold(line))) {
      const body = /^#|\*\*$/.test(line) ? (lines.slice(at + 1).find((later) => later.trim()) ?? "") : "";
      options.push(optionOf(`${line}\n${body}`.trim(), -1, "labelled"));
    } else if (item !== undefined) options.push(optionOf(item, group, "item"));
    else if (isInTable) {
      const [name = "", ...cells] = line.split("|").flatMap((cell) => plain(cell).trim() || []);
      const text = `${name}: ${cells.join("; ")}`;
      options.push({ text, whole: text, name, group, form: "row" });
    } else if (/^\s/.test(line)) {
      const last = options.at(-1);
      if (last) last.whole += ` ${plain(line).trim()}`;
    } else {
      group++;
      return line;
    }
    return "";
  });
  return { options, rest };
}

/** The ideas of one paragraph. */
function proseIdeas(said: Sentence[], group: number): Idea[] {
  const idea = (text: string, form: Idea["form"], own = group): Idea => ({
    text,
    whole: text,
    name: text,
    group: own,
    form,
  });
  return said.flatMap(({ text }, at): Idea[] => {
    const alone = group + (at + 1) / (said.length + 1);
    const next = said[at + 1]?.text ?? "";
    if (hasCue("alternative", text) || hasCue("alternative", next)) return [idea(text, "alternative")];
    const parts = splitAt("alternativeBreak", text);
    if (hasCue("offer", text)) return [idea(text, "offer", alone)];
    if (hasCue("recommendation", text)) return [idea(text, "recommendation", alone)];
    if (hasCue("aside", text) && parts.length < 2) return [idea(text, "aside", alone)];
    if (hasCue("advice", text) && parts.length < 2) return [idea(text, "advice", alone)];
    return parts.length > 1 ? parts.map((part) => idea(part, "alternative", alone)) : [];
  });
}

export const replyOf = remembered((markdown): Reply => {
  const all = proseLines(markdown);
  const lines = all
    .slice(markdown.slice(0, -LONGEST_READ).split("\n").length - 1)
    .map((line) => line.slice(-LONGEST_LINE));
  const { options, rest } = listedIn(lines);
  const said = sentences(rest.join("\n"));
  const last = said.at(-1)?.text ?? "";
  const paragraphs = [...groupBy(said, ({ line }) => line)];
  const prose = paragraphs.flatMap(([line, paragraph]) => proseIdeas(paragraph, lines.length + line));
  for (const offer of prose.filter(({ form }) => form === "offer")) {
    // "Shall I go ahead?" is about the sentence before it.
    const at = said.findIndex(({ text }) => text === offer.text);
    const before = said[at - 1];
    if (before && (before.line === said[at]?.line || offer.text.length < SHORTEST_OPTION))
      Object.assign(offer, { text: `${before.text} ${offer.text}`, whole: `${before.text} ${offer.text}` });
  }
  return {
    ideas: [...options, ...prose].slice(-MOST_IDEAS),
    recommendations: [...said.map(({ text }) => text), ...options.map(({ whole }) => whole)].filter((text) =>
      hasCue("recommendation", text),
    ),
    prose: [...said, ...options].map(({ text }) => text).join(" "),
    asksToChoose: said.slice(-2).some(({ text }) => hasCue("choosing", text)),
    asksOtherwise: hasCue("question", last) && !hasCue("choosing", last) && !hasCue("offer", last),
    isReport: said.some(({ text }) => hasCue("report", text)),
  };
}, WHOLE_MESSAGES);
