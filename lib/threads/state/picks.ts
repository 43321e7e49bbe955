import { cueObjects, hasCue, placeOf, splitAt, stripped } from "../cues";
import { cosine } from "../embedder/vectors";
import { type Idea, isListed, type Reply } from "./ideas";
import { listOf, named } from "./options";
import { affirmedIn, shared, subjectOf, termsOf, without } from "./subject";
import { LIMITS } from "./thresholds";
import { isOutput, type Utterance } from "./utterances";

/** An idea that the user adopted, and the words that did it. */
export interface Pick {
  idea: Idea;
  by: Utterance;
}

/** How a finding of a review gives its place or its number. */
const FILE_LINE = /\.\w{1,4}:\d|\bline \d|^#?\d+:/i;

function atPlace(word: string, list: Idea[]): Idea[] {
  const place = placeOf(word);
  if (place === "all" || (place === "both" && list.length === 2)) return list;
  if (place === "middle") return list.length === 3 ? list.slice(1, 2) : [];
  if (Array.isArray(place)) return place.flatMap((one) => atPlace(String(one), list));
  const labelled = list.find(({ label }) => label === word);
  const found = labelled ?? (typeof place === "number" ? list.at(place > 0 ? place - 1 : place) : undefined);
  return found ? [found] : [];
}

const choosingIn = ({ odds }: Utterance): number => odds.decided + odds.changed + odds.assent;

/** "The second one" picks it. "The second one sounds dear" only speaks of it. */
function byPlace(utterance: Utterance, reply: Reply): Idea[] {
  const isChoosing = hasCue("plainly", utterance.own) || choosingIn(utterance) >= LIMITS.surePick;
  const clauses = splitAt("clauseBreak", utterance.text).filter(
    (clause) =>
      !hasCue("negation", clause) &&
      (!/\p{L}/u.test(stripped("pickWords", clause)) || (isChoosing && !hasCue("opinion", clause))),
  );
  const words = clauses.flatMap((clause) => [
    ...cueObjects("place", clause),
    // A bare "2" is a quantity late in a sentence, or after some other question.
    ...(reply.asksOtherwise || splitAt("clauseBreak", utterance.text).indexOf(clause) > 1
      ? []
      : cueObjects("barePlaces", clause)
    ).flatMap((run) => run.match(/\b(?:one|two|three|four|five|[1-9a-e])\b/g) ?? []),
  ]);
  const list = words.length ? listOf(reply) : [];
  return [...new Set(words.flatMap((word) => atPlace(word, list)))];
}

/** The option that is closest in meaning to a description, if it is clearly the closest. */
function closestOption({ vector, vectorOf }: Utterance, reply: Reply): Idea | undefined {
  const [best, second] = listOf(reply)
    .flatMap((idea) => {
      const its = vectorOf(idea.whole);
      return vector && its ? [{ idea, alike: cosine(vector, its) }] : [];
    })
    .sort((a, b) => b.alike - a.alike);
  return best && second && best.alike - second.alike >= LIMITS.describedMargin ? best.idea : undefined;
}

function favourite(reply: Reply): Idea | undefined {
  const [only, ...more] = reply.recommendations;
  if (only === undefined || more.length) return undefined;
  const options = { ...reply, ideas: reply.ideas.filter(isListed) };
  const place = cueObjects("place", only).flatMap((word) => atPlace(word, listOf(reply)));
  return place[0] ?? named(subjectOf(only), options, 1) ?? reply.ideas.find(({ whole }) => whole.includes(only));
}

/** What a go-ahead means: the one thing offered, or else the one thing recommended. A mere yes answers only an offer. */
function assented(utterance: Utterance, reply: Reply): Idea | undefined {
  const clauses = splitAt("clauseBreak", utterance.text);
  if (clauses.some((clause) => hasCue("negation", clause) && !subjectOf(clause).size)) return undefined;
  const isGoAhead = clauses.some((clause) => hasCue("goAhead", clause));
  const isYes =
    hasCue("yes", clauses.at(-1) ?? "") ||
    (hasCue("yes", clauses[0] ?? "") && utterance.odds.assent >= LIMITS.surePick && !subjectOf(utterance.text).size);
  const [offer, ...others] = reply.ideas.filter(({ form }) => form === "offer");
  if (offer) return (isGoAhead || isYes) && !others.length && !hasCue("errand", offer.name) ? offer : undefined;
  if (!isGoAhead || reply.isReport) return undefined;
  const [advice, ...more] = reply.ideas.filter(({ form }) => form !== "aside");
  return favourite(reply) ?? (advice?.form === "advice" && !more.length ? advice : undefined);
}

function pickedBy(utterance: Utterance, reply: Reply, isShort: boolean): Idea[] {
  const { text, odds, isTentative } = utterance;
  if (isTentative || isOutput(text) || hasCue("inquiry", text) || hasCue("distant", text)) return [];
  const isReporting =
    odds.tried + odds.failed + odds.problem + odds.blocked + odds.question + odds.maybe > LIMITS.notPicking;
  const places = hasCue("tried", text) ? [] : byPlace(utterance, reply);
  if (places.length) return places;
  if (hasCue("selecting", text) && !hasCue("opinion", text)) {
    const described = named(affirmedIn(text), reply, 0.5) ?? closestOption(utterance, reply);
    if (described && odds.tried + odds.failed < LIMITS.notPicking) return [described];
  }
  if (isReporting) return [];
  if (hasCue("favourite", text) && !hasCue("negation", text)) return [favourite(reply) ?? []].flat();

  const said = affirmedIn(text);
  const choosing = choosingIn(utterance);
  const isTerse = isShort && termsOf(text).size <= LIMITS.terseTerms;
  const isChoosing = choosing >= (isTerse ? LIMITS.tersePick : LIMITS.pick) && !(reply.isReport && !isTerse);
  const idea = isChoosing ? named(said, reply, Math.max(isTerse ? 0.5 : 2, said.size * LIMITS.namedShare)) : undefined;
  // With nothing else to go by, the answer must be little more than the name.
  const isJustName =
    idea &&
    without(subjectOf(text), termsOf(idea.whole)).size <=
      shared(subjectOf(text), termsOf(idea.whole)).length - Number(subjectOf(text).size > 1);
  // An offer is quoted with the sentence before it, whose words don't name it.
  const isNamed = idea && (idea.form !== "offer" || shared(said, termsOf(idea.name)).length > 0);
  if (isNamed && (!isTerse || choosing >= LIMITS.decided || isJustName)) return [idea];
  return odds.rejected < LIMITS.rejected ? [assented(utterance, reply) ?? []].flat() : [];
}

/** What a message adopts from the reply before it. It adopts nothing unless the reply leaves only one reading. */
export function picksIn(utterances: Utterance[], reply: Reply): Pick[] {
  const isShort = utterances.length <= LIMITS.shortMessage;
  const picks = utterances
    .slice(0, LIMITS.shortMessage)
    .flatMap((by) => pickedBy(by, reply, isShort).map((idea) => ({ idea, by })));
  // "Yes. The second one." is one answer.
  const isBare = ({ by }: Pick): boolean =>
    hasCue("assent", by.text) && termsOf(by.text).size <= 1 && !byPlace(by, reply).length;
  const kept = picks.every(isBare) ? picks : picks.filter((pick) => !isBare(pick));
  return kept.filter(({ idea }, at) => kept.findIndex((other) => other.idea === idea) === at);
}

/** An agent lists its findings and offers errands all the time. Taking one up is no decision, but choosing a way is. */
export function isWeighty({ idea, by }: Pick, reply: Reply): boolean {
  if (
    subjectOf(idea.text).size < LIMITS.weightyTerms ||
    hasCue("errand", `to ${by.text}`) ||
    hasCue("pointing", idea.name)
  )
    return false;
  if (idea.form === "offer") return !hasCue("errand", idea.name) && subjectOf(idea.name).size >= LIMITS.weightyTerms;
  const isPlaced = byPlace(by, reply).includes(idea) || by.odds.decided + by.odds.changed >= LIMITS.decided;
  return (
    isPlaced &&
    !hasCue("question", idea.text) &&
    (idea.form === "labelled" || idea.form === "recommendation" || reply.asksToChoose) &&
    !FILE_LINE.test(idea.text)
  );
}
