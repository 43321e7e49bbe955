import { isDated, isOwnAct, workedAt } from "../events/event";
import { isAgentReport } from "../events/report";
import { sourceName } from "../sites/registry";
import type { Thread, ThreadState } from "../store/rows";
import { clip, oneLine } from "../text/fold";
import type { ThreadLog } from "./thread-log";
import { LONGEST_TITLE, titleOf } from "./title";

/** With fewer acts of the user's than this, in one place and with nothing settled, a thread is a one-off. */
const ACTS_OF_WORK = 3;

type Description = Pick<Thread, "title" | "firstAt" | "lastAt" | "actedAt" | "isDated" | "events" | "isOneOff">;

export function describe({ events, moved, containers }: ThreadLog, { lists }: ThreadState): Description {
  const dated = events.filter(isDated);
  const worked = (dated.length ? dated : events).toSorted((a, b) => workedAt(a) - workedAt(b));
  const acts = events.filter(isOwnAct);
  // Not what was read along the way or moved here, if the user has done anything else.
  const first = worked.find((event) => isOwnAct(event) && !moved.has(event.key)) ?? worked.find(isOwnAct) ?? worked[0];
  const home = containers.get(first?.container ?? "");
  // A chat's title is about how it began, so it doesn't suit a thread that the chat drifted into.
  const opensHome = events.some((event) => event === home?.conversation.order[0]);
  const goal = lists.goal[0]?.text;
  // A packet gives the title as the user's own words.
  const reporter = !goal && first && isAgentReport(first) ? `${sourceName(first.source)}: ` : "";
  const own = worked.filter(({ key }) => !moved.has(key));
  const title = (opensHome && home?.container.title) || reporter + titleOf(goal || (first?.text ?? ""), own);
  const hasState = lists.decided.length + lists.tried.length + lists.blocked.length > 0;
  const times = worked.map(workedAt);
  return {
    title: clip(oneLine(title), LONGEST_TITLE) || "…",
    firstAt: times[0] ?? 0,
    lastAt: times.at(-1) ?? 0,
    actedAt: worked.findLast(isOwnAct)?.at,
    isDated: dated.length > 0,
    events: events.length,
    isOneOff: !acts.length || (containers.size < 2 && !hasState && acts.length < ACTS_OF_WORK),
  };
}
