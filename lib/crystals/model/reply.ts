import * as z from "../../events/zod";
import { ModelError } from "../../models/language/failure";
import { jsonIn } from "../../models/language/json-reply";
import { present } from "../../store/database";
import type { Edge, Memory } from "../../store/memories";
import type { Retyped } from "../../store/writings";
import { oneLine } from "../../text/fold";
import { words } from "../../text/words";
import { shared, subjectOf } from "../../threads/state/subject";
import type { Brief } from "./brief";
import { type Fault, groundingFault, lossFault } from "./grounding";
import { Adds, Line, Restated, shownEdges, Verdict } from "./prompt";

const LONGEST = { title: 80, adds: 200 };
/** Two memories can't challenge each other with fewer telling words in common. */
const LEAST_COMMON = 2;

/** A server that enforces no schema may let a model run on. */
const Items = z.array(z.unknown()).check(z.maxLength(100));
const Optional = z._default(Items, []);
const Reply = z.object({
  memories: Optional,
  edges: Optional,
  sources: Optional,
  lines: Items,
  title: z.catch(z.string(), ""),
});

/** The parts of a reply that its brief bears out. */
export interface Checked {
  restated: Map<Memory, string>;
  retyped: Retyped[];
  /** By event. */
  adds: Map<number, string>;
  lines: { memories: Memory[]; text: string }[];
  title?: string;
  dropped: Fault[];
}

/** Citations are made from `memories`, whatever marks a model adds. */
const tidy = (text: string): string =>
  oneLine(text)
    .replace(/^[-*] |(?<![\w\]])(?: ?\[\d{1,3}\]){1,100}(?=[.。]?$)/g, "")
    .trim();

/** The words with which a text may name its subject: its sources' titles, and those that most of the sources have. */
function contextOf(cited: readonly Memory[], { memories, titles }: Brief): string {
  const containersOf = (some: readonly Memory[]): number => new Set(some.map(({ container }) => container)).size;
  const isTopical = (word: string): boolean => {
    const [term] = subjectOf(word);
    return containersOf(memories.filter(({ text }) => term && subjectOf(text).has(term))) > containersOf(memories) / 2;
  };
  // The user's words are not filled in from anybody else's.
  const kin = memories.filter(({ event }) => cited.some((one) => one.event === event));
  const topical = cited.some(({ by }) => by === "user") ? [] : memories;
  const all = [
    ...kin.flatMap(({ text }) => words(text)),
    ...topical.flatMap(({ text }) => words(text)).filter(isTopical),
  ];
  return [...cited.map(({ event }) => titles.get(event) ?? ""), ...all.filter((word) => !/^\d/.test(word))].join(" ");
}

function lineFault(text: string, cited: readonly Memory[], brief: Brief): Fault | undefined {
  if (cited.some(({ by }) => by === "user") && new Set(cited.map(({ by, stance }) => by + stance)).size > 1)
    return "speaker";
  const passages = cited.map((memory) => memory.text);
  const isDecision = cited.every(({ stance }) => stance === "decision");
  return (
    groundingFault(text, passages, { context: contextOf(cited, brief), isDecision }) ??
    passages.map((passage) => lossFault(text, passage)).find(Boolean)
  );
}

/** A model may not push a memory down as replaced, nor clear what has made a crystal stale. */
function verdictFault({ from, to, type }: Edge, { memories, doubted }: Brief): Fault | undefined {
  const [later, earlier] = [from, to].map((id) => memories.find((memory) => memory.id === id));
  if (!later || !earlier) return "citation";
  if (type === "replaces" || doubted.includes(later.event)) return "speaker";
  const common = shared(subjectOf(later.text), subjectOf(earlier.text)).length;
  return type === "challenges" && common < LEAST_COMMON ? "words" : undefined;
}

/** What holds of a model's reply to `requestFor(brief)`. Throws if it is no such reply at all. */
export function checkReply(reply: string, brief: Brief): Checked {
  const parsed = Reply.safeParse(jsonIn(reply)).data;
  if (!parsed) throw new ModelError("nonsense");
  const checked: Checked = { restated: new Map(), retyped: [], adds: new Map(), lines: [], dropped: [] };
  function each<Item>(items: unknown[], schema: z.ZodMiniType<Item>, take: (item: Item) => Fault | undefined): void {
    for (const raw of items) {
      const item = schema.safeParse(raw).data;
      const fault = item ? take(item) : "form";
      if (fault) checked.dropped.push(fault);
    }
  }

  each(parsed.memories, Restated, (item) => {
    const [memory, text] = [brief.memories[item.memory - 1], tidy(item.text)];
    const fault = memory ? lineFault(text, [memory], brief) : "citation";
    if (memory && !fault) checked.restated.set(memory, text);
    return fault;
  });
  each(parsed.edges, Verdict, ({ edge: number, type }) => {
    const edge = shownEdges(brief)[number - 1];
    if (!edge) return "citation";
    if (edge.type === type) return undefined;
    const fault = verdictFault({ ...edge, type }, brief);
    if (!fault) checked.retyped.push({ ...edge, type, was: edge.type });
    return fault;
  });
  each(parsed.sources, Adds, (item) => {
    const [source, text] = [brief.article.sources[item.source - 1], tidy(item.adds)];
    const own = brief.memories.filter(({ event }) => event === source?.event);
    if (!source || !own.length) return "citation";
    const passages = own.map((memory) => memory.text);
    const setting = { context: contextOf(own, brief), isDecision: own.every(({ stance }) => stance === "decision") };
    const fault = text.length > LONGEST.adds ? "form" : groundingFault(text, passages, setting);
    if (!fault) checked.adds.set(source.event, text.replaceAll("`", ""));
    return fault;
  });
  each(parsed.lines, Line, (item) => {
    const cited = [...new Set(item.memories)].map((number) => brief.memories[number - 1]);
    const [memories, text] = [present(cited), tidy(item.text)];
    const fault = !memories.length || memories.length < cited.length ? "citation" : lineFault(text, memories, brief);
    if (!fault) checked.lines.push({ memories, text });
    return fault;
  });

  const title = tidy(parsed.title);
  const passages = [...brief.memories.map(({ text }) => text), ...brief.titles.values()];
  if (title.length <= LONGEST.title && !groundingFault(title, passages)) checked.title = title;
  return checked;
}
