import type { LoggedEvent } from "../../events/event";
import type { Closing, ReadStatement } from "../../store/readings";
import { oneLine } from "../../text/fold";
import { settlesNothing } from "../cues";
import { LONGEST_STATEMENT } from "../state/quotation";
import type { Known } from "./batch";
import { isInQuotationMarks, type Passage, passageIn } from "./passage";
import type { Claim, Ending } from "./prompt";
import { affirmedIn, claimsOf, deniedIn, isBareAssent, overlap, placesIn, says, sharesSubject } from "./wording";

/** A model's copy of an earlier statement is taken for it from this overlap on. */
const SAME_STATEMENT = 0.8;
/** People ask for what they want, and ask about what blocks them. */
const MAY_BE_UNSETTLED = new Set<Claim["list"]>(["goal", "blocked", "suggested"]);

/**
 * Why something that a model said is dropped.
 * - `form`: it is not in the schema's form. `citation`: the cited message does not have the quotation.
 * - `speaker`: the wrong party said it. `unsettled`: it is a question, a supposition or hearsay.
 * - `words`: it says what its quotation does not. `option`: the user did not adopt that from the reply.
 * - `ending`: the quotation does not end that statement. `company`: most of the same reply was dropped.
 */
export type Fault = "form" | "citation" | "speaker" | "unsettled" | "words" | "option" | "ending" | "company";

/** The event that is cited, and the reply that it answers. */
export interface Cited {
  event: LoggedEvent;
  answered?: LoggedEvent;
}

const isOwnWord = (event: LoggedEvent, quote: string, passage: Passage): boolean =>
  !isInQuotationMarks(event, quote) && !passage.sentences.some(({ text }) => settlesNothing(text));

/** Whether these words of the user's take up this option, and no other. */
function adopts(said: string, option: Passage): boolean {
  const items = new Set(option.sentences.map(({ item }) => item));
  const [item] = items;
  const denied = deniedIn(said);
  if (items.size > 1 || claimsOf(option.text).some((term) => denied.has(term))) return false;
  const places = placesIn(said);
  if (places.length) return item === undefined || places.includes(item);
  // Which item "the cheap one" means is left to the model, but a bare "yes" chooses none.
  return says("assent", said) && (item === undefined || !isBareAssent(said));
}

/** Whether every word of a statement is in its evidence, and on the same side of any "not". */
function isBorneOut({ list }: Claim, text: string, evidence: string): boolean {
  const claims = claimsOf(text);
  const [present, denied, affirmed] = [new Set(claimsOf(evidence)), deniedIn(evidence), affirmedIn(evidence)];
  if (!claims[0] || !claims.every((term) => present.has(term))) return false;
  // Under the heading "Rejected" a bare name is enough, but it must be the one that was turned down.
  if (list === "rejected") return denied.has(claims[0]);
  return (
    [...deniedIn(text)].every((term) => denied.has(term)) && [...affirmedIn(text)].every((term) => affirmed.has(term))
  );
}

export function checkClaim(claim: Claim, { event, answered }: Cited): ReadStatement | Fault {
  const { list, quote } = claim;
  const text = oneLine(claim.text);
  if (text.length > LONGEST_STATEMENT) return "form";
  const passage = passageIn(event, quote);
  if (!passage) return "citation";
  if (event.actor !== (list === "suggested" ? "assistant" : "user")) return "speaker";
  if (!MAY_BE_UNSETTLED.has(list) && !isOwnWord(event, quote, passage)) return "unsettled";
  const statement = { list, text, quote: passage.text };
  if (list !== "decided" || !claim.option.trim()) return isBorneOut(claim, text, passage.text) ? statement : "words";

  const option = answered && passageIn(answered, claim.option);
  if (!option) return "option";
  // Whoever names their choice has adopted no words but their own.
  if (!adopts(passage.text, option)) return isBorneOut(claim, text, passage.text) ? statement : "option";
  return isBorneOut(claim, text, `${passage.text}; ${option.text}`)
    ? { ...statement, adoptedFrom: answered.key }
    : "words";
}

/** `earlier` holds the statements from before the cited event. */
export function checkEnding(ending: Ending, { event, answered }: Cited, earlier: readonly Known[]): Closing | Fault {
  const passage = passageIn(event, ending.quote);
  if (!passage) return "citation";
  if (event.actor !== "user") return "speaker";
  if (!isOwnWord(event, ending.quote, passage)) return "unsettled";
  const [ended] = earlier
    .filter(({ list }) => list === "decided" || list === "blocked")
    .map((known) => ({ ...known, likeness: known.text === ending.earlier ? 2 : overlap(known.text, ending.earlier) }))
    .filter(({ likeness }) => likeness >= SAME_STATEMENT)
    .sort((a, b) => b.likeness - a.likeness);
  if (!ended) return "ending";
  // "That worked" names nothing, and leans on the reply. A reversal has to name what it is about.
  const holds =
    ended.list === "blocked"
      ? says("success", passage.text) && sharesSubject(ended.text, `${passage.text} ${answered?.text ?? ""}`)
      : says("change", passage.text) && sharesSubject(ended.text, passage.text);
  return holds ? { event: ended.event, text: ended.text } : "ending";
}
