import { chatSiteNames } from "../../sites/registry";
import { wordList } from "../../text/languages/vocabulary";
import { anyOf } from "../../text/patterns";
import type { Rules } from "./rules";

const NUMBER =
  /\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|dozen|half|once|twice|daily|weekly|monthly|(?:an?|one) (?:hour|day|week|month|year))\b/;
const VERB = "(?:did|do|does|is|are|was|were|am|have|has|had|will|would|should|can|i|we)";
const REVERSED = /\bchang\w+ (?:my|our) minds?\b|\b(?:i|we) (?:reversed?|overturn\w*|(?:go|gone|went) back on)\b/;

export const english: Rules = {
  frame: wordList(`
    decide decision agree choose chose chosen choice pick settle land end final finally eventually conclude plan stay
    keep kept try tried attempt test help work fail block blocker stuck stop hold holdup wait miss missing wrong left
    remain problem issue trouble unsorted outstanding open pending goal target aim objective need must suppose promise
    suggest suggestion recommend propose idea reject rule drop fix solve resolve next step status state stand progress
    happen latest current currently moment right first last use tell remind remember recall show give list explain
    summarize summarise summary know mention say said talk discuss specific specifically exact exactly detail regarding
    situation verdict outcome upshot story news gist takeaway consensus snag hurdle obstacle bottleneck
    hasnt havent whos wheres hows where'd what'd how's where's who's when's what've ai chatgpt claude gemini
  `),
  framePhrases: new RegExp(
    anyOf(/\bhow (?:long|far|old|big|often|soon)\b|\b(?:what|which) (?:kind|sort|type)s? of\b/, REVERSED),
    "g",
  ),
  overview: anyOf(
    /\bwhat\b.{0,20}\b(?:i|we)\b.{0,12}\b(?:do|done|doing|work(?:ed|ing)? on|accomplish\w*|up to|busy with|dealing with)\b/,
    /\b(?:recap|rundown|round-?up|stand-?up|summar\w+|priorities|to-?dos?|what happened|what's new|bring me up to)\b/,
  ),
  overviewWords: wordList(`
    juggle plate desk hand flight play middle midst air underway unfinished project thread task topic ongoing catch
    overview big picture loose active busy deal recap rundown roundup standup priority todo accomplish recent recently
    lately day week new bring speed date stuff front spin ball pipeline radar agenda workload life track main job matter
    spend spent time move quick brief item iron fire cook involve occupy attention moment present presently
  `),
  whether: /^(?:did|do|am|are|have) (?:i|we)\b/,
  intents: {
    superseded: REVERSED,
    suggested: /\b(?:suggest|recommend|propos|advi[cs]e)/,
    rejected: /\b(?:reject|rul(?:e|ed) out|turn(?:ed)? down|decided? against|g[ia]ve up|abandon)/,
    tried:
      /\b(?:try|tried|attempt\w*|already (?:\w+ed|done)|tested|experiment\w*)\b|\b(?:didn'?t|did not|not) (?:work|help)\b|\bwhat did (?:i|we) do\b/,
    blocked: anyOf(
      /\b(?:block\w*|stuck|stall\w*|hold(?:s|ing)? ?(?:\w+ )?(?:up|back)|held up|stop(?:s|ping)|prevent\w*|waiting|missing|wrong|unsorted|unresolved|outstanding|in the way)\b/,
      /\bwhy\b.{0,500}(?:\b(?:not|no|cannot|cant|isnt|arent|hasnt|havent|wont|still|yet|holding)\b|n't)|\b(?:what's|whats|what is) (?:still )?(?:left|keeping)\b/,
    ),
    goal: /\b(?:goal|target|aim\w*|objective|deadline|promised?|needs?|must|ha(?:ve|s) to|supposed to|allowed to|wanted to|trying to)\b/,
    resolved: /\b(?:fixed|solved|resolved|worked|caused?)\b|\bwhy (?:was|were)\b/,
    next: /\b(?:next|to-?do|remains?)\b/,
    decided: anyOf(
      /\b(?:deci[ds]\w+|agreed?|cho[os]+en?|choice|pick(?:ed)?|settled?|land(?:ed)? on|end(?:ed)? up|(?:go|going|went) (?:with|for)|plan|finally|in the end|switch\w*|stay\w*)\b/,
      /^(?:did|do|am|are) (?:i|we)\b|\b(?:am i|are we) (?:\w+ )?\w+ing\b/,
    ),
    status:
      /\b(?:status|state of|progress|latest|stand|going|happen\w*|where (?:am i|are we|was i)|(?:ok|okay|done|ready|finished) ?(?:now|yet)?\W*$)/,
  },
  lists: {
    superseded: REVERSED,
    next: /\bnext\b(?! (?:week|month|year))|\bto-?dos?\b/,
    blocked: /\b(?:block\w*|stuck)\b/,
    decided: /\bdeci[ds]/,
    tried: /\b(?:try|tried)\b/,
  },
  facts: {
    money: {
      words: wordList("cost price pay paid charge spend spent fee budget money"),
      asked: anyOf(
        /\bhow much(?:'s| (?:is|are|was|were|for|money)\b|\b.{0,60}\b(?:costs?|pa(?:y|ys|id|ying)|charg\w+|spen[dt]|owe|quoted?|earn|want|ask\w*|offer\w*)\b)/,
        /\bwhat\b.{0,60}\b(?:cost|charged?|pay|paid)\b(?! (?:for )?with)|\bwhat(?:'?s| is| was| are| were)? (?:\S+ ){0,3}(?:prices?|fees?|salary|rent|budget|quote|(?:hourly|day|daily) rate)\b/,
      ),
      given: anyOf(
        /[$€£¥₹] ?\d|\d ?(?:k\b|[$€£]|usd|eur|gbp|chf|kr\b|dollars?|pounds?|quid|bucks|yen|cents?|grand)|\b(?:hundred|thousand|\w+ty) (?:dollars|euros|pounds|quid|bucks)/,
        /\b(?:costs?|price[ds]?|quoted?|fees?|pa(?:y|ys|id|ying)|charg\w+|budget|rent|salary|invoice|owes?|bill)\b[^.]{0,25}\d\d|\d ?(?:\/|an? |per )(?:hr|hour|month|mo|year|head|night)\b/,
      ),
    },
    percent: {
      words: wordList("percent percentage share fraction proportion"),
      asked: /\bwhat (?:percent(?:age)?|share|fraction|proportion)\b/,
      given: /%|\bper ?cent|\b(?:half|third|quarter)|\d (?:of|in) \d|\d\/\d/,
    },
    number: {
      words: wordList("weigh measure size total time"),
      asked:
        /\bhow many (\w+)|\bhow (?:much|long|far|old|big|large|tall|wide|heavy|fast|often)\b|\b(?:what|which)(?:'?s| is| was)? (?:\S+ ){0,3}(?:number|size|score|version)\b/,
      given: NUMBER,
    },
    moment: { asked: /^(?:\w+ )?when (?:did|was|were)\b/ },
    date: {
      asked: /^(?:\w+ )?when\b|\b(?:what|which) (?:date|day|time|month|year)\b/,
      given: anyOf(
        /\b(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|january|february|march|april|june|july|august|september|october|november|december|\w+day|tomorrow|tonight|noon|spring|summer|autumn|winter|q[1-4])\b/,
        /\bmay \d|(?:\d|in|of|by|until) may\b|\b\d{1,2}(?:st|nd|rd|th|:\d\d| ?[ap]m|\/\d{1,2})\b|\b(?:19|20)\d\d\b|\b(?:next|last|this) (?:week|month|year)|\bago\b/,
      ),
    },
    person: { asked: /^(?:\w+ )?who(?:m|se|'?s)?\b|\b(?:name of|called\W*$)|\bwhat\b.{0,40}'s name\b/ },
    speech: {
      asked: new RegExp(
        String.raw`\bwhat (?:did|does|has|have) (?!i\b|we\b|you\b|${chatSiteNames()}|the ai\b)((?:\S+ ){1,3})(?:say|said|reply|replied|answer|respond|tell|think)\b`,
      ),
      given:
        /(?<!\b(?:no|not|never|for an?|n't) )\b(?:sa(?:y|ys|id)|repl(?:y|ied|ies)|answer(?:s|ed)|wr[io]tes?|told|tells|thinks?|wants?|according|confirm\w+|ask(?:s|ed)|back)\b|["“]|^[^:]{0,30}\w{3}: [^:]*$/,
    },
    name: { asked: new RegExp(`\\b(?:which|what) (?!${VERB}\\b)((?:[\\w-]+ ){1,3}?)${VERB}\\b`) },
    detail: {
      asked:
        /\bwhat(?:'?s| is| was| are| were) (?:the|my|our|[\w-]+'s) ((?:[\w'-]+ ){0,2}?[\w-]+)(?= (?:of|for|at|in|on|to|from|like|that|when)\b|\W{0,100}$)/,
    },
  },
  properName:
    /(?<=[\p{L}\d,;:] )\p{Lu}\p{L}+|(?<=^|[.!?] )(?!(?:It|That|This|There|He|She|We|You|They|What|Nothing|Everything) )\p{Lu}\p{Ll}+(?= (?:is|was|has|will|said|says|agreed|offered|can)\b)/u,
  anyChoice: wordList(`
    option approach method way tool library framework model system service platform solution version design format
    technique strategy route software app package product setup setting piece part thing alternative database stack
    technology language material layout structure scheme policy provider
  `),
  spans: {
    today: /\b(?:today|tonight|this (?:morning|afternoon|evening))\b/,
    yesterday: /\b(?:yesterday|last night)\b/,
    thisWeek: /\b(?:this|my) week\b/,
    lastWeek: /(?<!the )\blast week\b/,
    thisMonth: /\bthis month\b/,
    lastMonth: /(?<!the )\blast month\b/,
    thisYear: /\bthis year\b/,
  },
  counted: {
    lastDays: /\b(?:last|past) (\d{1,3}) days?\b/,
    lastWeeks: /\b(?:last|past) (?:(\d{1,2}) )?weeks?\b/,
    daysAgo: /\b(\d{1,3}) days? ago\b/,
  },
  weekdays: ["sun", "mon", "tues", "wednes", "thurs", "fri", "satur"].map(
    (day) => new RegExp(`\\b(?:on|last) ${day}day\\b`),
  ),
};
