import type { EdgeType, Memory } from "../../store/memories";
import { shared, shareIn } from "../../threads/state/subject";
import { type Claim, claimOf } from "./claim";
import { addsFigure, changesFigure, contradicts, correctsFigure } from "./conflicts";
import { hasSamePurpose, standsBy, takesUpAnother, turnsFrom } from "./reversals";
import { has } from "./wordings";

export type Related = Pick<Memory, "text" | "by" | "stance" | "container">;

/** Two memories bear on each other with so many telling words in common, or one and this share of all words, or this likeness. */
const BEARING = { words: 2, share: 0.4, likeness: 0.45 };
/** A memory confirms another that has this share of its words; less if it says that it agrees, or means the same. */
const CONFIRMING = { share: 0.7, shareIfAgreeing: 0.3, likeness: 0.8 };

function bearsOn(before: Claim, after: Claim, likeness: number): boolean {
  const common = shared(before.subject, after.subject).length;
  const share = Math.max(shareIn(before.terms, after.terms), shareIn(after.terms, before.terms));
  return common >= BEARING.words || (common > 0 && share >= BEARING.share) || likeness >= BEARING.likeness;
}

/** Whether the later memory says that things have changed, or only says otherwise. */
function conflictOf(earlier: Related, later: Related, before: Claim, after: Claim): EdgeType | undefined {
  // Within one text or chat, an author who seems to differ is mostly going through cases.
  if (earlier.container === later.container && earlier.by === later.by && later.by !== "user" && !after.isChange)
    return undefined;
  const isChosen = earlier.stance !== "statement" || has("choice", before.folded);
  const isDecided = later.stance === "decision";
  if (isChosen && standsBy(before, after.obsolete)) return "replaces";
  if (isChosen && standsBy(before, after.givenUp)) {
    const isRival = (earlier.stance === "decision" || has("choice", before.folded)) && hasSamePurpose(before, after);
    if (isDecided || (later.by === "user" && earlier.stance === "decision")) return "replaces";
    if (later.stance === "suggestion" && isRival) return "challenges";
  }
  if (isDecided && earlier.stance === "decision" && (takesUpAnother(before, after) || turnsFrom(before, after)))
    return "replaces";
  const isPersonal =
    earlier.by !== later.by &&
    !isDecided &&
    earlier.stance !== "decision" &&
    [before, after].some(({ folded }) => has("personal", folded));
  if (isPersonal) return undefined;
  if (!changesFigure(before, after, isDecided) && !correctsFigure(before, after) && !contradicts(before, after))
    return undefined;
  const isOwnFigure = earlier.by === "user" && later.by === "user" && addsFigure(before, after);
  return isDecided || isOwnFigure || (after.isChange && later.stance !== "suggestion") ? "replaces" : "challenges";
}

function confirms(before: Claim, after: Claim, likeness: number): boolean {
  if (addsFigure(before, after) || has("objection", after.folded)) return false;
  if (!after.clauses.some(({ isAsserted }) => isAsserted)) return false;
  const isDenial = ({ clauses }: Claim): boolean => clauses.every(({ isDenied }) => isDenied);
  if (isDenial(before) !== isDenial(after)) return false;
  const least = has("agreement", after.folded) ? CONFIRMING.shareIfAgreeing : CONFIRMING.share;
  return shareIn(after.terms, before.terms) >= least || likeness >= CONFIRMING.likeness;
}

/**
 * What a later memory does to an earlier one on the same topic, or nothing if it has no bearing on it.
 * `likeness` is the cosine of their meanings, where the embedding model is on. It never makes a conflict, since
 * opposites are alike.
 */
export function relate(earlier: Related, later: Related, likeness = 0): EdgeType | undefined {
  const [before, after] = [claimOf(earlier.text), claimOf(later.text)];
  const conflict = conflictOf(earlier, later, before, after);
  if (conflict) return earlier.stance === "decision" && later.by !== "user" ? "challenges" : conflict;
  if (!bearsOn(before, after, likeness)) return undefined;
  return confirms(before, after, likeness) ? "confirms" : "enriches";
}
