import { anyOf } from "../../text/patterns";
import type { Wording } from "./wording";

const DONE =
  "updated|added|fixed|changed|removed|created|committed|pushed|moved|implemented|renamed|made|ran|wrote|written|replaced|refactored|deleted|extracted|verified|checked|reviewed|merged|reverted|simplified|addressed|applied|included|read|found|noticed|looked";

export const english: Wording = {
  marks: {
    status: anyOf(
      new RegExp(`\\bi(?:'ve| have)? (?:also |now |just |already )?(?:${DONE})\\b`),
      new RegExp(`(?:^|: |[-–—] )(?:also |now )?(?:${DONE.replace("|read", "")}|done)\\b`),
      /\b(?:has|have) been (?:\w+ly )?\w+ed\b|\b(?:is|are) (?:now )?(?:done|complete|ready|fixed|clean|passing|in place)\b/,
      /\b(?:tests?|checks?|lint(?:er|ing)?|builds?|ci|shards?|everything)\b[^.]{0,30}\b(?:pass(?:es|ed|ing)?|green|succeed\w*|compiles?)\b/,
      /\blet me\b|^(?:now|next|first|then),? (?:i|let's|we|update|add|run|fix|check)\b|\bi(?:'ll| will| need to| should| can see| see| now| understand| have (?:a|all|the|enough))\b/,
      /^let's (?:also )?(?:see|check|look|run|verify|break|go through|walk|dive|start|get)\b/,
    ),
    reporting: /(?:^|\n)(?:#+ |\*\*)(?:summary of changes|changes made|files (?:changed|modified))|\btests pass/,
    filler: anyOf(
      /^\W*(?:thanks?|thank you|sorry|great|perfect|excellent|awesome|wow|nice|cool|sure|certainly|absolutely|of course|good (?:catch|point|question|call|idea|luck)|hi|hey|hello|lgtm|congrat\w+)\b/,
      /\byou(?:'re| are) (?:absolutely )?(?:right|correct|welcome)\b|\b(?:feel free|hope (?:this|that)|happy to|glad (?:to|you|it)|i apologi[sz]e|as an ai|if you(?:'d| would)? (?:like|want)|subscribe|in this video)\b/,
      // Before one item of its list, a count would be false.
      /\b(?:are|have) (?:two|three|four|five|several|a few|[2-9]) [^.]{0,500}:$/,
      /^here(?:'s| is| are)\b|^by following\b|^there are (?:\w+ ){1,3}(?:ways|options|things|approaches)\b|\b(?:two|three|four|five) (?:\w+ )?(?:ways|options|things|sides|fixes)\W*$/,
    ),
    request: anyOf(
      /^\W*(?:(?:ok|okay|now|also|and|then|so|yes|no|just),? )*(?:please|can|could|help|tell|show|give|write|explain|make|add|fix|implement|create|update|remove|run|check|review|commit|look|read|change|let's|lets|do|don't|use|try|draft|sketch)\b/,
      /\b(?:i|we)(?:'d| would)? (?:want|need|like)\b|\b(?:can|could|would) (?:you|u)\b|\bplease\b|\bhelp me\b/,
    ),
    askingTail:
      /(?:,| [-–—]) (?:(?:so|but|and) )?(?:can|could|how|what|should|would|do|does|is|are|will|which|why|any)\b[^?]{0,500}\?\W{0,100}$/,
    dependent: anyOf(
      /^(?:[^\s,]+ ){1,5}them\b/,
      /^\W*(?:it|its|it's|this|that|that's|these|those|they|their|them|he|she|both|neither|either|each|so|then|but|and|or|otherwise|instead|however|therefore|thus|which|the (?:first|second|third|former|latter|other|same|rest))\b/,
      /^\W{0,20}(?:\S+ ){1,3}(?:it|them|this|that)\b(?! \w+ (?:is|are)\b)/,
    ),
    pointing:
      /\b(?:above|below|the following|as follows|lines? \d+|option (?:\d|[a-e])\b|(?:step|task|phase) \d)|^the (?:first|second|third|former|latter)(?: one| option)? \w+s\b/,
    connective:
      /^(?:Also|Separately|Additionally|Finally|Meanwhile|Bluntly|However|Actually|Yes|No|OK|Okay|In short|That said|By the way)[,:] /i,
    passing: anyOf(
      /\b(?:bot|reviewer|pr \d+|your question|fair point|pushed|written to|looking at)\b|^(?:noted|bugs)\b/,
      /\b(?:i|me|we|we're|we've|we'd|us|our|now|currently|already|just|today|tonight|yesterday|tomorrow|earlier|recent|no longer|as expected|was|were|wasn't|weren't)\b(?<!\bi(?= would|'d| recommend| suggest))/,
      /\b(?:this|the|your) (?:current|new|old|original|existing|pr|branch|change|changes|bug|plan|comment|reviewer|review|diff)\b|\b(?:issues?|items?|comments?) #?\d|#\d/,
      /\b(?:looks? (?:good|fine|correct)|valid|severity|nit|todo|wip)\b|[→✅❌✓]|^\W*(?:fix|bug|before|after|changes?|result|status|summary)\b[^:]{0,20}:/,
    ),
    beforeNoun: /(?:\b(?:a|an|the|your|its|their|each|every|one|of|for|with|in|on|by|from|across|per) |`)$/,
    proposing: anyOf(
      // An imperative: a first word that is no preposition or adverb, and then its object.
      /(?:^|[.:] )(?!(?:in|on|at|for|with|without|by|to|from|of|as|if|when|once|while|after|before|since|because|until|unless|all|both|half|only|even|and|but|or|so|then|here|there|over|under|across|\w+ing|\w+ly) )[a-z]+ (?:the|a|an|your|each|every|it|them) /,
      /\b(?:you (?:can|could|should|might|may)|we (?:can|could|should)|i would|i'd|i can|let's|consider|worth|would (?:be|give|also|make|let)|try)\b/,
      /(?:^|[:,] )(?:always |never |don't |do not )?(?:set|use|add|put|keep|give|make|ask|avoid|start|switch|store|run|check|move|wrap|point|allow|choose|send|turn|create|ensure|enable|measure|split)\b/,
    ),
    explaining:
      /\b(?:because|since|so that|so|otherwise|unless|without|only|which|means|causes?|instead of|rather than|whereas|always|never|must|when|if)\b/,
  },
  headings: {
    decided: "What you decided",
    noted: "What you noted",
    read: "What other sources say",
    explained: "What an AI explained",
    suggested: "What an AI suggested",
    disputed: "Where sources disagree",
  },
  voices: { user: "You: ", assistant: "An AI: ", other: "Another source: " },
  however: "Against that — ",
  and: " and ",
};
