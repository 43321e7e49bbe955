import { sourceName } from "../sites/registry";
import type { ScopeLevel } from "../store/access";
import type { Article } from "../store/crystals";
import type { Thread, ThreadState } from "../store/rows";
import type { StateList, Statement } from "../store/statements";
import { clipMiddle } from "../text/clip-middle";
import { clip, oneLine } from "../text/fold";
import { saysTitle } from "../threads/title";
import { PacketDraft } from "./draft";
import { History } from "./history";
import { LABELS } from "./labels";
import { offerCrystals } from "./learned";
import { quoted } from "./quoted";
import { SUMMARY_LABELS } from "./summary-labels";

export const MOST_OF_A_LIST = 8;
const CORE = ["decided", "rejected", "blocked", "tried"] as const;
/** So many of each come before more of any, or a small packet would hold old decisions and no blocker. */
const FIRST_OF_A_LIST = 2;
/** The last exchange leaves this share of the room to what comes after it, when there is anything. */
const SHARE_AFTER_EXCHANGE = 0.25;
/** A message cut shorter than this says nothing. */
const SHORTEST_QUOTE = 60;

type Message = ThreadState["recent"][number];

export const bullet = (text: string): string => `- ${oneLine(text)}`;

/** A packet speaks as the user, so what anybody else said or tried names them. The heading of suggestions does that. */
function attributed({ text, by, evidence }: Statement, list: StateList, { language }: ThreadState): string {
  if (by === "other") return `${LABELS[language].speakers.other}: ${text}`;
  const source = evidence[0]?.source;
  return by === "assistant" && source && list === "tried" ? `${sourceName(source)}: ${text}` : text;
}

/** A message word for word, each line marked as quoted, cut in its middle if it must be. */
function quote({ actor, source, text }: Message, { language }: ThreadState, limit = Number.POSITIVE_INFINITY): string {
  const speaker = actor === "assistant" ? oneLine(sourceName(source)) : LABELS[language].speakers[actor];
  return clipMiddle(quoted(`${speaker}: ${text.trim()}`), limit, "\n> ").replace(/\n>?…$/, "…");
}

/** The prompt gets at least a third of the room, and whatever its reply leaves. */
function offerExchange(draft: PacketDraft, exchange: Message[], state: ThreadState, reserve: number): void {
  const heading = LABELS[state.language].leftOff;
  exchange.forEach((message, index) => {
    // What comes after the exchange may shorten it, but never pushes it out.
    const least = Math.min(draft.roomIn(heading), 2 * SHORTEST_QUOTE * (exchange.length - index));
    const room = Math.max(draft.roomIn(heading) - reserve, least);
    const after = exchange.slice(index + 1).reduce((length, later) => length + quote(later, state).length + 1, 0);
    const limit = Math.floor(Math.max(room - after, room / 3));
    const block = quote(message, state, after ? limit : room);
    if (block.length >= Math.min(SHORTEST_QUOTE, quote(message, state).length)) draft.offer(heading, block);
  });
}

export interface Extras {
  /** With access, the packet says how to ask for a command. */
  access?: ScopeLevel;
  crystals?: readonly Article[];
}

/** A thread's state as text for another AI, in at most `budget` characters. */
export function packetOf(
  thread: Thread,
  state: ThreadState,
  budget: number,
  { access = "none", crystals = [] }: Extras = {},
): string {
  const labels = LABELS[state.language];
  const { about, goal, decided, rejected, blocked, tried, leftOff, next, suggested, learned, sources, invitation } =
    labels;
  const summary = SUMMARY_LABELS[state.language].heading;
  const draft = new PacketDraft(
    thread.id,
    [
      about,
      goal,
      decided,
      rejected,
      blocked,
      tried,
      summary,
      leftOff,
      next,
      suggested,
      learned,
      sources,
      invitation.heading,
    ],
    budget,
  );
  const bullets = (list: StateList): string[] =>
    state.lists[list]
      .filter(({ isPinned }) => !isPinned)
      .slice(0, MOST_OF_A_LIST)
      .map((statement) => bullet(attributed(statement, list, state)));
  const offerList = (list: StateList & keyof typeof labels, from = 0, to = MOST_OF_A_LIST): void => {
    for (const line of bullets(list).slice(from, to)) draft.offer(labels[list], line);
  };
  const pointers = state.sources.map(({ source, title, url }) =>
    bullet([sourceName(source), title && `“${clip(title, 80)}”`, url].filter(Boolean).join(" ")),
  );
  const withGists = state.sources.map(({ gist }, index) =>
    gist
      ? `${pointers[index]}\n> ${gist.actor === "user" ? `${labels.speakers.user}, ` : ""}${oneLine(gist.kind)}: ${gist.text}`
      : (pointers[index] ?? ""),
  );

  if (access !== "none")
    draft.offer(invitation.heading, [...invitation.lines, invitation.scopes[access]].map(bullet).join("\n"));
  const repeatsGoal = state.lists.goal.some((statement) => saysTitle(statement.text, thread.title));
  for (const list of ["goal", "decided", "rejected", "blocked", "tried", "next", "suggested"] as const)
    for (const statement of state.lists[list])
      if (statement.isPinned) draft.offer(labels[list], bullet(attributed(statement, list, state)));
  offerList("goal");
  if (!repeatsGoal) draft.offer(about, bullet(thread.title));
  draft.offer(about, bullet(labels.guide));
  const history = new History(draft, state, budget, (message) => quote(message, state));
  for (const list of CORE) offerList(list, 0, FIRST_OF_A_LIST);
  for (const list of CORE) offerList(list, FIRST_OF_A_LIST);

  const start = state.recent.at(-1)?.actor === "assistant" ? -2 : -1;
  const after = [next, ...bullets("next"), suggested, ...bullets("suggested"), sources, ...withGists];
  const wanted = [...after, ...crystals.map(({ body }) => body)].join("\n\n").length;
  history.offerMessages(start, (exchange) =>
    offerExchange(draft, exchange, state, Math.min(wanted, Math.floor(draft.room * SHARE_AFTER_EXCHANGE))),
  );
  offerList("next");
  offerList("suggested");
  offerCrystals(draft, learned, crystals, budget);
  history.offerSummaries([sources, ...withGists].join("\n\n").length);
  // Every source is named before any is quoted.
  pointers.forEach((pointer, index) => {
    const [full = "", later] = [withGists[index], pointers.slice(index + 1).join("\n").length + 1];
    draft.offer(sources, full.length + later <= draft.roomIn(sources) ? full : pointer);
  });
  return draft.toString();
}
