import { anyOf } from "../../../text/patterns";
import type { Wording } from "./wording";

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?";
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?(?:[-–]\d{1,2})?`;

export const english: Wording = {
  // A colon after a few words is a label's, which belongs to what follows.
  clauseBreak:
    /[,;!.](?: (?!which )|$)|:(?<=(?:\S{1,40} ){3}\S{1,40}:) | [-–] |—| (?=(?:but|so|because|since|although|though|whereas|while|and (?:i|we|it)) )/,
  phraseBreak:
    /[~:,()]|\b(?:the|an?|my|our|your|this|that|of|to|for|in|on|at|by|with|from|and|or|is|are|was|has|have|now)\b/,
  denial: /\b(?:not|no|never|cannot|dont|doesnt|isnt|wont|cant|avoid|stop(?:ped)? (?=\w+ing))\b(?!-)|\b\w+n't\b/,
  idiom:
    /\bnot (?:only|just|sure|to mention)\b|\b(?:to|which|that|this|it) avoids?\b.*|(?<!\b(?:is|are|was|were|but)|'s|^) not (?:in|on|of|for|at|from)\b.*|\bno (?:matter|doubt|more than|less than)\b|\b(?:don't|never) forget\b|^no[,.!]/,
  unasserted: anyOf(
    /^\W*(?:(?:and|but|so) )?(?:what|how|why|(?:should|could|would|can|do|did) (?:i|we|you)|(?:does|is) (?:it|that|this|there))\b/,
    /\b(?:what if|suppose|imagine|maybe|perhaps|might|whether|wonder(?:ing)?|considering|thinking (?:of|about))\b/,
  ),
  condition:
    /\b(?:if|unless|when|whenever|until|except|without|otherwise|in case|as long as|goal|to achieve|used to|previously|years? ago)\b/,
  change: anyOf(
    /\b(?:now|no longer|any ?more|after all|these days|as of|from now on|instead|second thoughts?|change of plans?)\b|^(?:update|correction|edit)\b/,
    /\b(?:chang|switch|mov|rais|lower|bump|upgrad|downgrad|reschedul|postpon|dropp|push)(?:ed|ing)\b/,
    /\b(?:increas|decreas|reduc|updat|extend|shorten|adjust|improv)ed\b/,
    /\b(?:cut|went (?:up|down)|gone (?:up|down)|rose|risen|grown|grew|fell|reached|(?:up|down) (?:to|from))\b/,
  ),
  dispute: anyOf(
    /\b(?:is|are|was|were|that's|thats|it's) (?:just |simply |plain |actually )?(?:wrong|incorrect|false|untrue|mistaken|misleading|not (?:true|right|correct|the case))\b/,
    /\b(?:a myth|misconception|a mistake|bad (?:idea|advice)|anti-?pattern|i disagree|contrary to|debunk\w*)\b/,
  ),
  objection: /^\W*(?:(?:yeah|yes|well|uh|um|mm|hm+|okay)\W+)*(?:but|no|however|i don't (?:think|agree))\b/,
  agreement: anyOf(
    /^\W*(?:(?:oh|uh|um|mm|so|well)\W+)*(?:yes|yeah|yep|right|exactly|indeed|true|agreed|correct|okay|definitely)\b(?!\W+but\b)/,
    /\b(?:i agree|you(?:'re| are| were) right|that's (?:right|true|correct|a good|good|cool)|good (?:idea|point)|(?:can )?confirm(?:s|ed)?|verified|as expected|does indeed|really (?:does|is))\b/,
  ),
  givenUp: anyOf(
    /\b(?:instead of|rather than|no longer (?:using|use|on|need)|stopped using|(?:gave|giving) up on|away from|^forget(?: about)?|ditch(?:ed|ing)?|(?:ripp(?:ed|ing)|threw|thrown|throwing) out|(?:got|getting) rid of|uninstall(?:ed|ing)|quit using|scrap(?:ped|ping)?|drop(?:ped|ping)?(?! (?:to|from|by)\b)|abandon(?:ed|ing)|cancell?(?:ed|ing)|revert(?:ed|ing)(?! to\b)|replac(?:ed?|ing)) ([^,;:]{2,40}?)(?=$|[,;:]|\.\s|\.$| (?:and|for|to|with|by|from|in|as|because|since|after|last|yesterday|today)\b)/,
    /\b(?:mov|switch|migrat|chang|swapp?)\w* (?:[\w-]+ ){0,4}(?:from|off) ([^,;:]{2,30}?) (?:to|onto|over to)\b/,
    /([^,;:.]{2,40}?) (?:is|are) (?:out|off the table|cancell?ed)(?=$|[,;:.!])/,
  ),
  obsolete: anyOf(
    /([^,;:]{2,50}?) (?:is|are|was|were|has been|have been|got)(?: now| officially)? (?:deprecated|obsolete|discontinued|retired|removed|superseded|end.of.life|unmaintained|no longer (?:supported|maintained|recommended|available|needed))\b/,
    /(?<!\b(?:is|are|was|were|been|the|a|of) )\b(?:deprecated|discontinued|sunset) ([^,;:]{2,40}?)(?=$|[,;:]|\.\s|\.$| (?:in|on|last|and)\b)/,
  ),
  faulted: /([^,;:.]{2,40}?) (?:(?:is|are|was|were) (?:(?:way |far )?too|overkill|a mistake)|didn't work)\b/,
  choice:
    /\b(?:us(?:e|es|ing)|go(?:ing)? with|recommend\w*|suggest\w*|should|cho(?:ose|se)|pick(?:ed)?|decided|install|stick(?:ing)? with)\b/,
  scope: /^ (?:for|from|in) ([^,;:.]{2,40})/,
  takenUp: anyOf(
    /\b(?:switch|mov|migrat|chang)\w* (?:[\w-]+ ){0,4}to ([\w.-]+(?: [\w-]+)?)/,
    /(?<![\w.-])([\w.-]+) (?:after all|instead(?! of))\b/,
  ),
  occasion:
    /\b(?:ran|took|spent|paid|scored|walked|rode|slept|passed|failed|today|yesterday|this (?:morning|time)|example|e\.g|consider|given)\b|[=\\{^]/,
  numbered:
    /\b(?:step|phase|day|week|part|chapter|sprint|task|option|line|round|stage|level|item|episode|case) \d{1,4}\b/,
  personal: /^\W*(?:i|we)(?:'ve|'m|'re| have| am| are)? (?:never|not|haven't)\b/,
  deciding:
    /\b(?:decided|decision|chose|chosen|agreed|adopted|opted|settled on|went with|(?:you|we|i)(?:'ll| will|'re| are going))\b/,
  framing: `use used recommend suggest decide choose chose need try think know say said really fact turn note remember
    always ever longer anymore indeed confirm agree true right correct wrong false incorrect myth mistake idea bad good
    change switch move raise lower increase decrease reduce bump upgrade update extend reschedule postpone adjust revise
    improve cut push set keep make new currently recently avoid stop correction`,
  opposites: {
    safe: "unsafe dangerous",
    encrypted: "unencrypted",
    secure: "insecure",
    enable: "disable disabled disabling",
    necessary: "unnecessary",
    required: "optional",
    possible: "impossible",
    compatible: "incompatible",
    supported: "unsupported",
    reliable: "unreliable",
    stable: "unstable",
    effective: "ineffective",
    available: "unavailable",
    allowed: "forbidden prohibited banned",
    faster: "slower",
    cheaper: "dearer pricier",
    better: "worse",
    open: "closed",
  },
  moments: {
    date: new RegExp(String.raw`\b(?:${MONTH}\.? ${DAY}|${DAY} (?:of )?${MONTH})\b(?:,? \d{4})?|\b\d{4}-\d\d-\d\d\b`),
    weekday: /\b(?:mon|tues|wednes|thurs|fri|satur|sun)day(?=s?\b)/,
    clock: /\b\d{1,2}(?::\d\d)? ?[ap]m\b|\b\d{1,2}:\d\d\b/,
  },
  units: [
    ["ms milliseconds", "time", 0.001],
    ["s sec secs second seconds", "time", 1],
    ["min mins minute minutes", "time", 60],
    ["h hr hrs hour hours", "time", 3600],
    ["day days", "time", 86_400],
    ["week weeks", "time", 604_800],
    ["month months", "time", 2_592_000],
    ["year years", "time", 31_536_000],
    ["kb", "bytes", 1e3],
    ["mb", "bytes", 1e6],
    ["gb", "bytes", 1e9],
    ["tb", "bytes", 1e12],
    ["mm", "length", 0.001],
    ["cm centimetres centimeters", "length", 0.01],
    ["km kilometres kilometers", "length", 1000],
    ["g gram grams", "mass", 1],
    ["kg kilos", "mass", 1000],
    ["% percent", "share", 1],
    ["$ dollars usd", "dollars", 1],
    ["€ euro euros eur", "euros", 1],
    ["£ pounds", "pounds", 1],
    ["°c", "celsius", 1],
    ["°f", "fahrenheit", 1],
  ],
  numerals: {
    two: 2,
    three: 3,
    four: 4,
    five: 5,
    six: 6,
    seven: 7,
    eight: 8,
    nine: 9,
    ten: 10,
    twelve: 12,
    fifteen: 15,
    twenty: 20,
    thirty: 30,
  },
};
