import type { StatementCorrection } from "../../store/corrections";
import { type Evidence, STATE_LISTS, type StateList, type Statement } from "../../store/statements";
import { letters } from "../../text/fold";
import { likeness, SAME_STATEMENT } from "./likeness";

/** The lists that only the user's own choice can put a statement in. */
const CHOICES: readonly StateList[] = ["decided", "rejected"];
/** A later reversal or fix closes a statement even if it is pinned: a stale decision is worse than a missing one. */
const CLOSED: readonly StateList[] = ["superseded", "resolved"];

/** A statement in its list, with the keys of its evidence. */
export interface Filed {
  list: StateList;
  statement: Statement;
  events: number[];
  correction?: StatementCorrection;
}

/** The events that statements are drawn from. */
export interface Sources {
  textOf(event: number | undefined): string;
  cite(events: number[]): Evidence[];
}

const isInForce = ({ text, list, isPinned, isRemoved }: StatementCorrection): boolean =>
  Boolean(text || list || isPinned || isRemoved);

/** The last word on each statement. */
function latest(corrections: readonly StatementCorrection[]): StatementCorrection[] {
  const nameOf = ({ events, original }: StatementCorrection): string =>
    `${events[0]} ${original.list} ${original.text}`;
  return [...new Map(corrections.map((correction) => [nameOf(correction), correction])).values()].filter(isInForce);
}

function fit(correction: StatementCorrection, { statement, events }: Filed, sources: Sources): number {
  const [anchor] = correction.events;
  if (anchor === events[0]) return likeness(correction.original.text, statement.text, sources.textOf(anchor));
  // The rules cite only the last time that a thing was said. Saying it again does bring back one that was removed.
  const isRepeat = !correction.isRemoved && letters(correction.original.text) === letters(statement.text);
  return isRepeat && statement.by === correction.original.by ? SAME_STATEMENT : 0;
}

/** Gives each correction the statement most like the one that it was made on, and no statement two. */
function match(corrections: StatementCorrection[], found: Filed[], sources: Sources): Map<Filed, StatementCorrection> {
  const pairs = corrections
    .flatMap((correction) => found.map((filed) => ({ correction, filed, score: fit(correction, filed, sources) })))
    .filter(({ score }) => score >= SAME_STATEMENT)
    .map((pair) => ({ ...pair, sameList: Number(pair.filed.list === pair.correction.original.list) }))
    .sort((a, b) => b.score - a.score || b.sameList - a.sameList);
  const [matches, used] = [new Map<Filed, StatementCorrection>(), new Set<StatementCorrection>()];
  for (const { correction, filed } of pairs) {
    if (matches.has(filed) || used.has(correction)) continue;
    matches.set(filed, correction);
    used.add(correction);
  }
  return matches;
}

function changed({ list, statement, events }: Filed, correction: StatementCorrection): Filed[] {
  if (correction.isRemoved) return [];
  const { text, list: chosen, isPinned, original } = correction;
  const isOwn = text !== undefined || (chosen !== undefined && CHOICES.includes(chosen));
  return [
    {
      list: chosen ?? (CLOSED.includes(list) ? list : original.list),
      statement: {
        ...statement,
        text: text ?? statement.text,
        by: isOwn ? "user" : statement.by,
        ...(isPinned && { isPinned }),
        ...((text || chosen) && { isEdited: true }),
      },
      events,
      correction,
    },
  ];
}

/** Pinned statements come first, and then those that the user filed here. */
const precedence = ({ correction }: Filed): number => (correction?.isPinned ? 2 : correction?.list ? 1 : 0);

/** The statements that Baton `found`, as the user has corrected them, with those that it no longer finds. */
export function corrected(found: Filed[], corrections: readonly StatementCorrection[], sources: Sources): Filed[] {
  const inForce = latest(corrections);
  const matches = match(inForce, found, sources);
  const matched = new Set(matches.values());
  const dropped = inForce
    .filter((correction) => !matched.has(correction))
    .flatMap((correction) => {
      const { events, original } = correction;
      const statement = { text: original.text, by: original.by, evidence: sources.cite(events) };
      return changed({ list: original.list, statement, events }, correction);
    });
  const kept = found.flatMap((filed) => {
    const correction = matches.get(filed);
    return correction ? changed(filed, correction) : [filed];
  });
  return [...kept, ...dropped].sort(
    (a, b) => STATE_LISTS.indexOf(a.list) - STATE_LISTS.indexOf(b.list) || precedence(b) - precedence(a),
  );
}
