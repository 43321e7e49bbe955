/**
 * The wording by which a model's statement is checked. Unlike a cue it finds nothing by itself, so it can be broad.
 * It is matched against folded text.
 */
export interface Wording {
  /** Words that a statement may add to its evidence, since they only say what kind of statement it is. */
  framing: string;
  /** Each has, in its first group, what is denied or turned down. */
  denials: RegExp[];
  assent: RegExp;
  /** Ways to name an option by its place, from the first on. */
  ordinals: RegExp[];
  change: RegExp;
  success: RegExp;
}
