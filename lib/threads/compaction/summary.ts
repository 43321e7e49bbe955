import type { Conversation } from "../../events/conversation";
import type { Container } from "../../events/event";
import type { Quotation, Summary, SummaryKind, SummaryLine } from "../../store/boundaries";
import { STATE_LISTS, type StateLists } from "../../store/statements";
import { languageOfLatest } from "../../text/language";
import { constraintsIn } from "./constraints";
import { exchangesIn } from "./exchanges";
import { filesIn } from "./files";
import type { Numbered } from "./quotes";
import { isUnstated } from "./unstated";

/** The most lines of each kind. When room runs out, each kind keeps the same share of these. */
const MOST: Record<SummaryKind, number> = {
  decided: 24,
  constraint: 14,
  file: 16,
  rejected: 8,
  exchange: 16,
  goal: 4,
  blocked: 4,
  tried: 4,
  superseded: 3,
  resolved: 2,
  next: 2,
  suggested: 2,
};
/** In characters of quoted text. */
const LONGEST_SUMMARY = 6000;

interface Chat {
  container: Container;
  conversation: Conversation;
  /** One thread's messages on the branch in view. */
  messages: Numbered[];
  /** How many of the branch's messages are covered, those of other threads included. */
  count: number;
}

/** The thread's statements that were made in covered messages. */
function statedIn({ container, conversation, messages, count }: Chat, lists: StateLists): SummaryLine[] {
  const own = new Map(messages.map((message) => [message.event.id, message]));
  const foreign = new Set(conversation.order.map(({ id }) => id).filter((id) => !own.has(id)));
  return STATE_LISTS.flatMap((kind) =>
    lists[kind].flatMap(({ text, by, evidence }) => {
      const here = evidence.filter((one) => one.source === container.source && one.container === container.id);
      // An adopted option holds the words of the reply that offered it, which may be in another thread.
      if (here.some(({ id }) => foreign.has(id))) return [];
      const covered = here.flatMap(({ id }) => own.get(id) ?? []).filter(({ number }) => number <= count);
      const said =
        covered.find(({ event }) => event.actor === by) ??
        (covered.length === evidence.length ? covered[0] : undefined);
      return said ? [{ kind, text, by, number: said.number }] : [];
    }),
  );
}

function bounded(lines: SummaryLine[]): SummaryLine[] {
  let room = LONGEST_SUMMARY;
  return Object.entries(MOST)
    .flatMap(([kind, most]) =>
      lines
        .filter((line) => line.kind === kind)
        .slice(0, most)
        .map((line, rank) => ({ line, share: (rank + 1) / most })),
    )
    .sort((a, b) => a.share - b.share)
    .flatMap(({ line }) => {
      const length = line.text.length + (line.reply?.text.length ?? 0);
      if (length > room) return [];
      room -= length;
      return [line];
    });
}

/** A thread's summary of one chat, or nothing if none of its messages there is covered. */
export function summaryOf(chat: Chat, lists: StateLists, givenUp: string[]): Summary | undefined {
  const { container, messages, count } = chat;
  const covered = messages.filter(({ number }) => number <= count);
  const [first, last] = [covered[0], covered.at(-1)];
  if (!first || !last) return undefined;
  const stated = statedIn(chat, lists);
  const isNew = (quotation: Quotation): boolean => isUnstated(quotation, stated, givenUp);
  const prompts = messages.filter(({ event }) => event.actor === "user");
  const constraints = constraintsIn(prompts, count, MOST.constraint, isNew);
  const exchanges = exchangesIn(covered, MOST.exchange, isNew);
  return {
    container: container.key,
    source: container.source,
    language: languageOfLatest((prompts.length ? prompts : covered).map(({ event }) => event)),
    from: first.number,
    to: last.number,
    at: last.event.at,
    timing: last.event.timing,
    lines: bounded([...stated, ...constraints, ...exchanges, ...filesIn(covered)]),
  };
}
