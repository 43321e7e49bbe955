import type { LoggedEvent } from "../../events/event";
import { hasCue } from "../cues";
import { decide, decidePicks, reject } from "./decisions";
import { replyOf } from "./ideas";
import type { Ledger } from "./ledger";
import { isBorneOut, isObstacle, isOwnDoing, type Move, mayWithdraw, moveOf, plainMoveOf } from "./moves";
import { block, resolve } from "./obstacles";
import { isWeighty, picksIn } from "./picks";
import { joined, leadingTo, standsAlone, withNeighbours } from "./quotation";
import { doubt } from "./rivals";
import { affirmedIn, shared, subjectOf, termsOf } from "./subject";
import { undoNamed, undoSpokenOf } from "./supersede";
import { LIMITS } from "./thresholds";
import { isOutput, type Utterance } from "./utterances";

const isChange = ({ text, odds }: Utterance): boolean =>
  odds.changed + (hasCue("reversal", text) || hasCue("abandoning", text) ? LIMITS.phrase : 0) >= LIMITS.changed;

function attemptAt(said: Utterance[], own: Utterance): Utterance[] {
  return withNeighbours(said, own, {
    before: (neighbour, text) => subjectOf(text).size < 1 && !isOutput(neighbour.text),
    after: (neighbour, text) =>
      neighbour.line === own.line &&
      moveOf(neighbour) !== "tried" &&
      !neighbour.isTentative &&
      (moveOf(neighbour) === "failed" ||
        (text === own.text && !hasCue("outcome", text) && hasCue("outcome", neighbour.text))),
  });
}

/** An obstacle is often told over several sentences, of which only the last says that it is one. */
function obstacleAt(said: Utterance[], own: Utterance): Utterance[] {
  const isTrouble = ({ odds }: Utterance): boolean => odds.blocked + odds.problem + odds.failed >= LIMITS.blocked;
  const isNews = (neighbour: Utterance): boolean => {
    const move = moveOf(neighbour);
    return move === "resolved" || move === "decided" || move === "rejected" || neighbour.odds.chat > 0.5;
  };
  return withNeighbours(said, own, {
    before: (neighbour, text) =>
      !isNews(neighbour) && (isTrouble(neighbour) || !standsAlone(text) || neighbour.line === own.line),
    after: (neighbour) => !isNews(neighbour) && isTrouble(neighbour),
  });
}

/** "No change", said of what the user has just set out to do, makes that an attempt. */
function failLast(ledger: Ledger, { text }: Utterance, event: LoggedEvent): void {
  const last = ledger.before(event, "decided").at(-1);
  if (last?.turn !== ledger.turn - 1 || last.evidence[0].container !== event.container) return;
  last.list = "dropped";
  ledger.add("tried", [event, ...last.evidence], { text: leadingTo(last.text.split(" → ")[0] ?? "", text) });
}

const before = (said: Utterance[], own: Utterance, most: number): Utterance[] =>
  said.slice(0, said.indexOf(own)).slice(-most);

/** "Taking it out" is said of what its own sentence names, or the one before it, which has then been tried. */
function abandon(ledger: Ledger, said: Utterance[], own: Utterance, event: LoggedEvent): void {
  const sayings = [...before(said, own, 1), own];
  if (undoSpokenOf(ledger, sayings, event))
    ledger.add("tried", [event], { text: joined(standsAlone(own.text) ? [own] : sayings) });
}

/** What one of the user's sentences settles, or takes back. */
function readChoice(
  ledger: Ledger,
  said: Utterance[],
  own: Utterance,
  move: Move | undefined,
  event: LoggedEvent,
  isAnswer: boolean,
): void {
  const { text, vector } = own;
  const isAbandoning = !ledger.isBusy && !own.isTentative && hasCue("abandoning", own.own);
  if (isAbandoning) abandon(ledger, said, own, event);
  // "Let's use that" would mean nothing to the reader of a packet.
  const isTelling = subjectOf(text).size > 0 || termsOf(text).size > 1;
  const isFiled = (move === "decided" || move === "rejected") && isTelling && isBorneOut(own, move, event, isAnswer);
  if (isFiled && move === "decided")
    decide(ledger, { text, vector }, event, isChange(own) ? before(said, own, 2) : undefined);
  else if (isFiled && !isAbandoning) reject(ledger, { text, vector }, event);
  else if (!ledger.isBusy && mayWithdraw(own)) undoNamed(ledger, text, event, new Set());
  if (!isFiled && !ledger.isBusy && isOwnDoing(own)) doubt(ledger, affirmedIn(own.own), event);
}

/** What a person wrote. Only the user can decide, reject, try or plan; anybody can report trouble, or its end. */
export function readRemarks(ledger: Ledger, event: LoggedEvent, said: Utterance[], answered?: LoggedEvent): void {
  const isOwn = event.actor === "user";
  const reply = isOwn && answered?.actor === "assistant" ? replyOf(answered.text) : undefined;
  const picks = reply ? picksIn(said, reply).filter((pick) => !ledger.isBusy || isWeighty(pick, reply)) : [];
  if (reply && answered) decidePicks(ledger, picks, event, answered, reply);

  for (const one of said) one.namesOption = ledger.worth(shared(affirmedIn(one.own), ledger.offered)) >= LIMITS.related;
  const quoted = new Set(picks.map(({ by }) => by));
  for (const utterance of said) {
    const move = quoted.has(utterance) ? undefined : (ledger.isBusy ? plainMoveOf : moveOf)(utterance);
    const { text, vector } = utterance;
    const quote = (parts: Utterance[]): string => {
      for (const part of parts) if (said.indexOf(part) > said.indexOf(utterance)) quoted.add(part);
      return joined(parts);
    };
    if (isOwn && !picks.some(({ by }) => by === utterance)) readChoice(ledger, said, utterance, move, event, !!reply);
    if (move === "resolved") resolve(ledger, utterance, event);
    else if (isObstacle(utterance, move, event))
      block(ledger, { text: quote(obstacleAt(said, utterance)), vector }, event, move === "problem" || !isOwn);
    else if (!isOwn) continue;
    else if (move === "failed") failLast(ledger, utterance, event);
    else if (move === "next" && standsAlone(text)) ledger.add("next", [event], { text, vector });
    else if (move === "tried") {
      const attempt = quote(attemptAt(said, utterance));
      if (termsOf(attempt).size > 1) ledger.add("tried", [event], { text: attempt, vector });
    }
  }
}
