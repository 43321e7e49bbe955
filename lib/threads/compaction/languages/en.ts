import { anyOf } from "../../../text/patterns";
import type { Phrases } from "./phrases";

/** Where an order can begin: at the start of a sentence or of a clause. */
const ORDER = /(?:^|[,;:(] ?| - |(?<!'ll |will )\b(?:please|but|and|also|just|let's) )/.source;

export const english: Phrases = {
  constraint: anyOf(
    /\bmust(?:n'?t)?\b|\bunder no circumstances\b|\b(?:not allowed|non-negotiable|mandatory)\b/,
    /\b(?:should|can|may|shall) (?:never|always|only)\b|\bshould(?: not|n'?t)\b/,
    /(?<!\bi )\b(?:has|have|needs?) to (?:be|stay|remain|fit|work|run|support|keep)\b/,
    new RegExp(`${ORDER}(?:never|always) (?!mind\\b|been\\b|had\\b|seen\\b|heard\\b|got\\b|\\w+(?:ed|[^s]s|ing)\\b)`),
    new RegExp(
      `${ORDER}(?:don'?t|do not) (?!know|think|see|understand|get\\b|worry|remember|have\\b|mind|care|need|like|seem|really|even|want to)`,
    ),
    new RegExp(`${ORDER}(?:avoid|make sure|ensure|only use|use only|stick to) `),
    /\bkeep (?:[\w'-]+ ){1,5}(?:under|below|within|short|brief|simple|compatible|unchanged|as is|to \d)/,
    /\b(?:no (?:more|longer|later|larger|bigger|less|fewer) than|at most|(?:can'?t|cannot|not) exceed|a maximum of)\b/,
    /\b(?:budget|deadline|limit|maximum|requirement|constraint)s?(?: is\b| are\b|:)/,
    /^no (?:external|new|extra|third[- ]party|breaking|paid) /,
    /\bwithout (?:changing|breaking|touching|using|adding|modifying)\b|\b(?:i|we) (?:don'?t|do not) want (?!to\b)/,
  ),
  constraintWord:
    /must|circumstances|allowed|negotiable|mandatory|never|always|only|should|(?:has|have|needs?) to|don'?t|do not|avoid|sure|stick|keep|than|at most|exceed|maximum|budget|deadline|limit|requirement|constraint|\bno |without/,
  unbinding: anyOf(
    /\b(?:maybe|perhaps|might|probably|suppose|imagine|hypothetically|wonder(?:ing)?|i guess|not sure|what if|i don'?t think)\b/,
    /\b(?:says?|said|suggests|suggested|thinks|told (?:me|us)|according to)\b/,
    /\bmust(?:'ve| have (?:been|got|\w+ed)\b| be (?:a|an|some\w*|missing|doing|wrong)\b| (?:admit|say)\b)/,
    /\b(?:don'?t|doesn'?t|do not|does not|no longer) (?:have|has|needs?) to\b|\bshould(?: not|n'?t) have\b/,
    /\b(?:error|exception|warning|failed)\b ?:/,
  ),
  question: anyOf(
    /[?؟][^\w?؟]*$/,
    /^(?:(?:and|but|so|also|ok),? )?(?:(?:should|could|would|can|do) (?:i|we|you)|(?:how|why|what|where) (?:do|does|did|is|are|can|should|would))\b/,
  ),
  request: anyOf(
    /^(?:(?:ok|okay|now|next|then|also|yes),? )*(?:please |help me |(?:i|we) (?:need|want|would like) )/,
    /^(?:(?:ok|okay|now|next|then|also|yes),? )*(?:write|draft|explain|describe|compare|summari[sz]e|translate|list|show|tell|give|find|suggest|review|check|fix|add|create|make|build|implement|refactor|rewrite|update|remove|investigate) /,
  ),
  narration:
    /\blet me (?!know)|^(?:(?:now|next|first|then),? )?(?:i'll|i will|i need to|i'm going to) |^(?:now \w+|looking at) /,
  leaning:
    /^(?:it|they|this|that|these|those|so|but|and|or|then|also|otherwise|however|instead|here|both|each|if so|if not)\b/,
  courtesy: anyOf(
    /\bcan be (?:challenging|tricky|overwhelming)|\bunderstandable\b|\bdepends on (?:several|a few|various)|^great job/,
    /\b(?:is|are|'s|sounds like) (?:crucial|essential|an? (?:great|smart|good|excellent|fantastic) \w+)\b/,
    /^(?:that's an? |what an? )?(?:great|good|excellent|fair) (?:question|point|idea|catch)\W*$/,
    /^(?:i apologi[sz]e|sorry|thanks|thank you|i hope|hope this|feel free|i'd be (?:happy|glad)|happy to)\b|\blet me know\b/,
  ),
};
