import type { Wording } from "./wording";

const TO_CLAUSE_END = String.raw`((?:(?! (?:but|so|because|since|for|with|and (?:use|go|keep))\b)[^,;:!?—(.]|\.(?=\w)){0,200})`;
const after = (words: string): RegExp => new RegExp(String.raw`\b(?:${words})\b${TO_CLAUSE_END}`, "g");

export const english: Wording = {
  framing: "use choose chose pick decide adopt try tried need plan suggest goal",
  denials: [
    after("not|no|never|[a-z]+n't|dont|cant|wont|didnt|doesnt|isnt|cannot|without|instead of|rather than"),
    after("(?:avoid|drop|skip|scrap|ditch|forget|reject|abandon)[a-z]*|rul(?:ed?|ing) out|rid of|stop using|against"),
    /\b(?:switch|mov|migrat|chang)\w* (?:\w+ ){0,3}from (.{1,60}?)(?: to\b|$)/g,
    /\breplac\w+ (.{1,60}?) with\b/g,
    /([^,;:!?—]{1,60}?)(?: is| are| was|'s) (?:out|too|overkill|a no|off the table|not an option)\b/g,
  ],
  assent:
    /\b(?:yes|yeah|yep|sure|agreed|deal|go (?:ahead|with|for)|going with|sounds (?:good|right)|makes (?:\w+ )?sense|good (?:idea|call)|will do|applying|(?:i|we)(?:'ll)? (?:take|pick|choose)|(?:do|use|take|try) (?:that|this|it)|that one|please do)\b/,
  ordinals: [
    /\b(?:first|1st|former|top one|option (?:1|a|one))\b|^\W*(?:\d(?:,| and) )*1\b|#1\b/,
    /\b(?:second|2nd|latter|option (?:2|b|two))\b|^\W*(?:\d(?:,| and) )*2\b|#2\b/,
    /\b(?:third|3rd|option (?:3|c|three))\b|^\W*(?:\d(?:,| and) )*3\b|#3\b/,
    /\b(?:fourth|4th|option (?:4|d|four))\b|^\W*(?:\d(?:,| and) )*4\b|#4\b/,
  ],
  change:
    /\b(?:instead|after all|no longer|any ?more|second thoughts?|in (?:its|the) place|tak(?:e|ing) (?:it|that) out|back to|rather than|(?<!(?:not|n't|never) (?:going to )?)(?:switch|chang|mov|replac|drop|scrap|scratch|ditch|forget|revert|remov|abandon|cancel)[a-z]*)\b/,
  success:
    /\b(?:work(?:s|ed|ing)|fix(?:ed|es)|(?:re)?solved|sorted|pass(?:es|ed|ing)|green|gone|did (?:it|the trick)|unblocked|came through|approved)\b/,
};
