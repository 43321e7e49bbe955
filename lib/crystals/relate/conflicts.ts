import { isTelling, shared, shareIn, telling, without } from "../../threads/state/subject";
import type { Claim, Clause } from "./claim";
import { agrees, type Figure, isSameMeasure } from "./figures";
import { has } from "./wordings";

/** Each is compared with each. */
const MOST_CLAUSES = 12;
const SAME = {
  /** Two clauses are about one thing only with so many words in common. */
  leastWords: 2,
  /** With this many, they are so whatever the rest of the two texts says. */
  ampleWords: 4,
  /** Otherwise, so much of each text must be in the other. */
  text: 0.5,
  /** So much of a denial must be in what it denies. */
  denied: 0.75,
  /** Where a change is announced, so much of the shorter clause must be in the other. */
  changedFigure: 0.6,
};

/** "Access token" and "refresh token": a word that both have, right after one that only each has. Or two steps of a series. */
export function namesRivals(a: Clause, b: Clause): boolean {
  const isQualified = (clause: Clause, other: Clause, word: string): boolean =>
    clause.phrases.some(
      (phrase) => phrase.indexOf(word) > 0 && !other.terms.has(phrase[phrase.indexOf(word) - 1] ?? ""),
    );
  return (
    (a.numbered.length > 0 && b.numbered.length > 0 && a.numbered.join() !== b.numbered.join()) ||
    shared(a.terms, b.terms).some((word) => isQualified(a, b, word) && isQualified(b, a, word))
  );
}

/** The clauses of two texts that may be about the same thing. */
const pairsOf = (earlier: Claim, later: Claim): [Clause, Clause][] =>
  earlier.clauses.slice(0, MOST_CLAUSES).flatMap((before) =>
    later.clauses
      .slice(0, MOST_CLAUSES)
      .filter((after) => before.isAsserted && after.isAsserted && shared(before.terms, after.terms).length > 0)
      .filter((after) => !namesRivals(before, after))
      .map((after): [Clause, Clause] => [before, after]),
  );

export const isStated = (figure: Figure, { figures }: Claim | Clause): boolean =>
  figures.some((other) => isSameMeasure(figure, other) && agrees(figure, other));

/** Unannounced, a figure has changed only if the two texts say the same but for it. */
const differOnlyInFigure = (earlier: Claim, later: Claim): boolean =>
  !without(earlier.subject, later.subject).size &&
  !without(later.subject, earlier.subject).size &&
  Math.max(shareIn(earlier.terms, later.terms), shareIn(later.terms, earlier.terms)) === 1 &&
  earlier.figures.filter((figure) => !isStated(figure, later)).length === 1 &&
  !has("occasion", earlier.folded) &&
  !has("occasion", later.folded);

/** The later text gives another amount, version or date for the same thing. */
export const changesFigure = (earlier: Claim, later: Claim, isDecided: boolean): boolean =>
  pairsOf(earlier, later).some(([before, after]) => {
    if (before.isDenied || after.isDenied || before.isConditional !== after.isConditional) return false;
    const fresh = after.figures.filter((figure) => !isStated(figure, earlier));
    const old = before.figures.filter((figure) => fresh.some((other) => isSameMeasure(figure, other)));
    // Of several figures of one measure, it is not known which is meant.
    if (!old.length || (old.length > 1 && old.some((a) => old.some((b) => a !== b && isSameMeasure(a, b)))))
      return false;
    // "As of June," stands apart from what it announces.
    const isAnnounced = after.isChange || later.clauses.some(({ isChange, terms }) => isChange && terms.size <= 1);
    // "From 30 to 60 seconds" names the figure that it replaces.
    if (old.every((figure) => isStated(figure, after))) return after.isChange && !before.isChange;
    const isSameClause = shareIn(before.terms, after.terms) === 1 && shareIn(after.terms, before.terms) === 1;
    if (isDecided && isSameClause && telling(after.terms).size > 0) return true;
    // A long clause names its subject itself, whatever else the two texts say.
    const isOnOccasion = has("occasion", earlier.folded) || has("occasion", later.folded);
    if (isSameClause && after.terms.size >= SAME.ampleWords && old.length === 1 && !isOnOccasion) return true;
    if (!isAnnounced) return differOnlyInFigure(earlier, later);
    const overlap = Math.max(shareIn(before.terms, after.terms), shareIn(after.terms, before.terms));
    const isEnough = shared(before.terms, after.terms).length >= SAME.leastWords;
    return isEnough ? overlap >= SAME.changedFigure : differOnlyInFigure(earlier, later);
  });

const figuresOf = ({ clauses }: Claim, isDenied: boolean): Figure[] =>
  clauses.flatMap((one) => (one.isAsserted && !one.isConditional && one.isDenied === isDenied ? one.figures : []));

/** "2 MB, not 10 MB": the later text denies the very figure that the earlier gives, and puts another in its place. */
export const correctsFigure = (earlier: Claim, later: Claim): boolean =>
  shared(earlier.subject, later.subject).length >= SAME.leastWords &&
  figuresOf(later, true).some(
    (denied) =>
      denied.hasUnit &&
      figuresOf(earlier, false).some((old) => isSameMeasure(denied, old) && agrees(denied, old)) &&
      figuresOf(later, false).some((fresh) => isSameMeasure(denied, fresh) && !isStated(fresh, earlier)),
  );

function isDenialOf(denial: Clause, denying: Claim, clause: Clause, affirming: Claim): boolean {
  const common = shared(denial.terms, clause.terms);
  const isSameText =
    Math.min(shareIn(denying.terms, affirming.terms), shareIn(affirming.terms, denying.terms)) >= SAME.text;
  const isSameClause = common.length > SAME.leastWords && shareIn(clause.terms, denial.terms) >= SAME.text;
  return (
    common.length >= SAME.leastWords &&
    common.some(isTelling) &&
    (isSameText || isSameClause || common.length >= SAME.ampleWords) &&
    shareIn(denial.terms, clause.terms) >= SAME.denied &&
    !telling(without(denial.terms, affirming.terms)).size &&
    denial.figures.every((figure) => isStated(figure, clause)) &&
    // A text that has both sides is drawing a line, and agrees with either.
    !affirming.clauses.some((other) => other.isDenied && shareIn(denial.terms, other.terms) >= SAME.denied) &&
    !denying.clauses.some((other) => !other.isDenied && shareIn(clause.terms, other.terms) >= SAME.denied) &&
    ![...affirming.givenUp, ...affirming.obsolete].some(({ name }) => name.every((word) => denial.terms.has(word)))
  );
}

/** One text denies what the other affirms. */
export const contradicts = (earlier: Claim, later: Claim): boolean =>
  pairsOf(earlier, later).some(
    ([before, after]) =>
      before.isDenied !== after.isDenied &&
      !before.isConditional &&
      !after.isConditional &&
      (after.isDenied ? isDenialOf(after, later, before, earlier) : isDenialOf(before, earlier, after, later)),
  );

export const addsFigure = (earlier: Claim, later: Claim): boolean =>
  later.figures.some((figure) => !earlier.figures.some((other) => agrees(figure, other)));
