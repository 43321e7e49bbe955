import { shared, type Terms, telling, without } from "../../threads/state/subject";
import { type Claim, type Clause, shareIn } from "./claim";
import { agrees, type Figure, isSameMeasure } from "./figures";

const SAME = {
  /** Two clauses are about one thing only with so many words in common. */
  leastWords: 2,
  /** So much of a denial must be in what it denies. */
  denied: 0.75,
  /** So much of the shorter clause must be in the other for two figures to be of one thing; less if a change is announced. */
  figure: 0.75,
  changedFigure: 0.5,
};

const pairsOf = (earlier: Claim, later: Claim): [Clause, Clause][] =>
  earlier.clauses.flatMap((before) =>
    later.clauses.flatMap((after): [Clause, Clause][] =>
      before.isAsserted && after.isAsserted ? [[before, after]] : [],
    ),
  );

/** "Access token" and "refresh token": a word that both have, after one that only each has. */
function namesRivals(a: Clause, b: Clause): boolean {
  const qualifier = (clause: Clause, other: Clause, word: string): boolean => {
    const before = clause.words[clause.words.indexOf(word) - 1];
    return before !== undefined && !other.terms.has(before);
  };
  return shared(a.terms, b.terms).some((word) => qualifier(a, b, word) && qualifier(b, a, word));
}

const isStated = (figure: Figure, { figures }: Claim | Clause): boolean =>
  figures.some((other) => isSameMeasure(figure, other) && agrees(figure, other));

/** The later text gives another amount, version or date for the same thing. */
export const changesFigure = (earlier: Claim, later: Claim): boolean =>
  pairsOf(earlier, later).some(([before, after]) => {
    if (before.isDenied || after.isDenied || before.isConditional !== after.isConditional) return false;
    const fresh = after.figures.filter((figure) => !isStated(figure, earlier));
    const old = before.figures.filter((figure) => fresh.some((other) => isSameMeasure(figure, other)));
    const common = shared(before.terms, after.terms).length;
    if (!old[0] || !common) return false;
    // "From 30 to 60 seconds" names the figure that it replaces.
    if (old.every((figure) => isStated(figure, later)))
      return later.isChange && common >= 1 && after.figures.length > 1;
    const overlap = Math.max(shareIn(before.terms, after.terms), shareIn(after.terms, before.terms));
    if (namesRivals(before, after) || (common < SAME.leastWords && overlap < 1)) return false;
    if (later.isChange) return overlap >= SAME.changedFigure;
    const isNarrower =
      telling(without(after.terms, earlier.terms)).size + telling(without(before.terms, later.terms)).size > 0;
    return overlap >= SAME.figure && old.length === 1 && !isNarrower;
  });

function isDenialOf(denial: Clause, claim: Clause, whole: Claim): boolean {
  const common = shared(denial.terms, claim.terms);
  return (
    common.length >= Math.min(SAME.leastWords, claim.terms.size) &&
    telling(new Set(common)).size > 0 &&
    shareIn(denial.terms, claim.terms) >= SAME.denied &&
    !telling(without(denial.terms, whole.terms)).size &&
    denial.figures.every((figure) => isStated(figure, claim)) &&
    !namesRivals(denial, claim) &&
    !whole.clauses.some((other) => other.isDenied && shareIn(denial.terms, other.terms) >= SAME.denied) &&
    !whole.givenUp.some((object) => shareIn(object, denial.terms) === 1)
  );
}

/** One text denies what the other affirms. */
export const contradicts = (earlier: Claim, later: Claim): boolean =>
  pairsOf(earlier, later).some(
    ([before, after]) =>
      before.isDenied !== after.isDenied &&
      !before.isConditional &&
      !after.isConditional &&
      (after.isDenied ? isDenialOf(after, before, earlier) : isDenialOf(before, after, later)),
  );

/** Whether a text stands by one of these things, and does not itself turn it down. */
export const affirmsAny = (claim: Claim, objects: readonly Terms[]): boolean =>
  objects.some(
    (object) =>
      claim.clauses.some(({ isDenied, terms }) => !isDenied && shareIn(telling(object), terms) === 1) &&
      ![...claim.givenUp, ...claim.obsolete].some((own) => shared(telling(object), own).length),
  );

export const addsFigure = (earlier: Claim, later: Claim): boolean =>
  later.figures.some((figure) => !earlier.figures.some((other) => agrees(figure, other)));
