import { isCommon, stem } from "../text/words";
import type { Records } from "../vfs/records";
import type { Answer, Part } from "./answer";
import { type Candidate, candidatesIn, repeats } from "./candidates";
import { knownIn, lackingIn } from "./lacking";
import type { Fact } from "./languages/rules";
import { WORDING } from "./languages/wording";
import { partOf } from "./lines";
import type { Question } from "./question";
import type { Reached } from "./subgraph";
import type { Subject } from "./subject";
import { WEIGHTS } from "./weights";

const MOST = { threads: 3, statements: 4, passages: 3, lines: 6, elsewhere: 2, closest: 1 };
/** A line is left out when it ranks below this share of the best. */
const WORTH_SHOWING = 0.4;

/** A passage is shown beside the statement that it repeats only if it is this many times as long. */
const SAYS_MORE = 1.5;
const FATES: Candidate["kind"][] = ["rejected", "suggested", "superseded"];

const isPassage = ({ kind }: Candidate): boolean => kind === "said" || kind === "excerpt";

/** The best lines, with none that repeats another. A statement stands in for a passage that says no more. */
function choose(candidates: Candidate[], most: number): Candidate[] {
  const chosen: Candidate[] = [];
  const least = (candidates[0]?.rank ?? 0) * WORTH_SHOWING;
  for (const candidate of candidates) {
    if (chosen.length === most || (chosen.length && candidate.rank < least)) break;
    const alike = chosen.filter((other) => isPassage(other) === isPassage(candidate));
    if (alike.length === (isPassage(candidate) ? MOST.passages : MOST.statements)) continue;
    const saysMore = (other: Candidate): boolean =>
      !isPassage(other) && isPassage(candidate) && candidate.text.length > SAYS_MORE * other.text.length;
    if (!chosen.some((other) => repeats(other, candidate) && !saysMore(other))) chosen.push(candidate);
  }
  return chosen;
}

/** Asked whether they chose something, the user must see what became of it, even if it is not among the decisions. */
function withWhatWasNamed(chosen: Candidate[], candidates: Candidate[]): Candidate[] {
  const shown = new Set(chosen[0]?.held);
  const naming = candidates.filter(({ held }) => [...held].some((term) => !shown.has(term) && !isCommon(term)));
  const fate = naming.find(({ kind }) => FATES.includes(kind)) ?? naming[0];
  return fate ? [fate, ...chosen.filter((other) => other !== fate)] : chosen;
}

export function notRecorded({ language }: Question, lacking: Fact | "words" = "words", parts: Part[] = []): Answer {
  const wording = WORDING[language];
  return { route: "general", language, note: `${wording.notRecorded} ${wording.lacking[lacking]}`, parts };
}

const bestShare = (candidates: Candidate[]): number => candidates.reduce((best, { share }) => Math.max(best, share), 0);

/** Answers from the likeliest thread that can, and adds what the next ones say as closely. */
export async function retrieve(
  question: Question,
  subject: Subject,
  reached: Reached[],
  records: Records,
): Promise<Answer> {
  const read = await Promise.all(
    reached.slice(0, MOST.threads).map(async (one) => {
      const candidates = await candidatesIn(one, question, subject, records);
      return { thread: one.thread, candidates, lacking: lackingIn(candidates, one, question, subject) };
    }),
  );
  const [first] = read;
  if (!first) return notRecorded(question);
  const isClose = ({ held }: Candidate): boolean => subject.share(held) >= WEIGHTS.elsewhere;
  const able = read.filter((one) => !one.lacking && (one === first || one.candidates.some(isClose)));
  const [main, ...others] = able;
  if (!main) {
    const closest = first.candidates
      .filter(({ held }) => held.size)
      .sort((a, b) => b.share - a.share)
      .slice(0, MOST.closest);
    return notRecorded(question, first.lacking, first.lacking === "words" ? [] : [partOf(first.thread, closest)]);
  }
  const least = Math.max(WEIGHTS.elsewhere, bestShare(main.candidates));
  const asides = others.map(({ thread, candidates }) =>
    partOf(
      thread,
      choose(
        candidates.filter(({ held }) => held.size > 1 && subject.share(held) >= least),
        MOST.elsewhere,
      ),
    ),
  );
  const best = choose(main.candidates, MOST.lines);
  const lines = question.asksWhether ? withWhatWasNamed(best, main.candidates) : best;
  const parts = [partOf(main.thread, lines), ...asides].filter((part) => part.lines.length);
  if (!parts.length) return notRecorded(question);
  const [{ language }, known] = [question, knownIn(main.candidates)];
  const unmatched = question.subject.filter(
    (word) => word.length > 1 && !known.has(stem(word)) && !isCommon(stem(word)),
  );
  return {
    route: "retrieve",
    language,
    parts,
    caveat: unmatched.length ? WORDING[language].unmatched(unmatched) : undefined,
  };
}
