import { anyOf } from "../../text/patterns";
import type { Cues, LanguageRules } from "./cues";

const cues: Cues = {
  newSubject: anyOf(
    /\b(?:unrelated|off[- ]topic|on (?:another|a different|a separate) (?:note|subject|topic))\b/,
    /\b(?:different|separate|new|other) (?:question|topic|subject|project|matter)\b/,
    /\bwhile (?:i have you|i've got you|you'?re here|ur here)\b/,
    /\b(?:chang|switch)(?:e|ing)? (?:of |the )?(?:subjects?|topics?|gears)\b|\bsomething else entirely\b|\bnothing to do with\b/,
  ),
  digression: anyOf(
    /\b(?:by the way|btw|incidentally|speaking of|talking of|reminds me|side (?:note|question)|tangent|meanwhile|separately|apropos)\b/,
    /\b(?:since|while|as) (?:we'?re|we are|i'?m|i am|you'?re) (?:on|at|here|talking)\b|\b(?:another|one more|other) thing\b/,
  ),
  overview: anyOf(
    /\b(?:what|which|where)\b[^?]{0,30}\b(?:am i|are we|have i|i am|i'm|i have|was i)\b[^?]{0,20}\b(?:working|doing|juggling|up to|busy|going|on|open|at)\b/,
    /\b(?:[oi]n my (?:plate|desk|list|hands)|in (?:flight|progress|play|the (?:middle|midst|air|works))|under ?way|unfinished|(?:what|which) (?:things|projects|threads|tasks)|on the go|going on|ongoing|catch me up|overview|big picture|loose ends)\b/,
    /\b(?:this|last|my) week\b|\b(?:all|my)(?: my| open| current| active){0,9} (?:work|projects|threads|topics|tasks|things)\b/,
    /\beverything\b|\b(?:what's|whats|what is) (?:still )?(?:open|active|outstanding|pending)\b|\bwhere (?:do things stand|was i)\b/,
  ),
  greeting: /^\W*(?:hi|hello|hey|thanks|thank you|good (?:morning|afternoon|evening)|ok|okay)\b[^.!?]{0,12}\W*$/,
  clauseBreak: /[,;] | [-–—/] |—| but (?=\w)| so (?=\w)/,
  negation:
    /\b(?:no|not|never|nope|nah|neither|nor|without|skip|forget|hate|cannot|dont|wont|cant|isnt|doesnt|didnt)\b|n't\b/,
  continuing: /^\W*(?:and|also|but|great|then)\b|\bi also\b/,
  leaning:
    /^\W*(?:(?:so|and|but|ok|well),? )?(?:it|its|that|thats|this|they|those|these|he|she|which|then|same|both|so)\b|\b(?:this|that|thats|it|them|those|there)\b/,

  question: anyOf(
    /\?[^\w?]*$/,
    /^\W*(?:(?:and|but|so|also|ok),? )?(?:(?:should|could|would|can|did|will) (?:i|we|you|u)|do (?:i|we|you)|(?:does|is|are|would|will) (?:it|that|this|there))\b/,
    /^\W*(?:(?:and|but|so|also|ok),? )?(?:what|whats|why|how|which (?!is\b|means\b))\b/,
  ),
  supposing: anyOf(
    /^\W*(?:(?:and|but|so|also|ok|hm+),? )?(?:if|unless|say|assuming)\b/,
    /\b(?:what if|suppose|supposing|imagine|hypothetical(?:ly)?|pretend|maybe|perhaps|might|probably|possibly)\b/,
    /\b(?:not sure|idk|dunno|unsure|undecided|wondering|leaning|tempted|considering|thinking (?:of|about|(?:out )?a?loud)|torn)\b/,
    /\b(?:haven'?t|hasn'?t|not|never|can'?t|to|before (?:i|we)) (?:yet |really )?(?:decided?|chosen?|choose)\b/,
  ),
  hearsay: anyOf(
    /\b(?:says?|said|suggests|suggested|thinks|wants|recommends|recommended|insists|reckons|prefers|told (?:me|us))\b/,
    /\baccording to\b|\b(?:he|she|they)(?:'s|'re|'ll| is| are| was| were| has| have| will)? (?:decid|chos|going|mov|switch|pick|went|use)/,
  ),
  distant: anyOf(
    /\b(?:(?:at|in) my (?:last|old|previous|first) \w+|back in (?:\d{4}|the day)|years? ago|last (?:year|time)|used to|as a (?:student|kid|child))\b/,
    /(?<!even |as |see |check )\bif\b(?! (?:that's|you) )|^\W*(?:once|when|one day|some ?day|oh,? (?:great|sure|wonderful)|yeah,? right)\b/,
    /\b(?:in mind|take a (?:look|break)|picked up|decided to ask|agreed that|in theory|how \w+ it is|we'?ll (?:miss|love|enjoy|regret|manage)|not (?:dropping|giving up|scrapping))\b/,
  ),

  plainly:
    /\b(?:let'?s (?:just )?(?:go (?:with|for)|use|stick|stay|keep|switch)|(?:i|we)(?:'ll| will) (?:go with|use|take|keep|stick|switch)|(?:i|we)(?:'ve| have)? decided|(?:going|sticking) with|(?:we'?re|i'?m) (?:moving|switching) to|(?:change of plans?|new plan|changed my mind)[:,]|^use (?!\w+ words))/,

  unsure:
    /\b(?:if|unless|whether|would|could|should|think|guess|wonder|later|yet|maybe|perhaps|might|probably|not sure)\b/,
  goal: anyOf(
    /\b(?:i|we)(?:'d| would)? (?:want|need|like|have|plan) to\b|\b(?:i|we) (?:want|need)\b|^need\b/,
    /\b(?:trying|planning|aiming|hoping) to\b|\b(?:goal|aim|objective)(?: is\b|:)|\bhelp me\b/,
    /\b(?:i'?m|i am|we'?re|we are) (?:building|writing|making|working on|planning|designing|organi[sz]ing|preparing)\b/,
  ),
  decided: anyOf(
    /\b(?:i|we)(?:'ll| will| shall|'?m going to|'?re going to| am going to| are going to) (?:just )?(?:go (?:with|for)|use|stick|stay|keep|switch|move to|take|pick|adopt|book)\b/,
    // "We'll ride 45 km a day" settles something; "we'll see" and "we'll check tomorrow" don't.
    /^(?:(?:ok|okay|fine|right|so|then|good),? )?we(?:'ll| will) (?!not\b|see|be\b|have\b|need|try|check|look|think|talk|ask|find|get\b|come|decide|figure|know|want|discuss|revisit|test|deal)/,
    /\blet'?s (?:just )?(?:go (?:with|for)|use|stick|stay|keep|switch|move to|pick|adopt)\b/,
    /\b(?:i|we)(?:'ve| have)? (?:decided|chose|chosen|picked|settled on|opted|went with|switched to|agreed)\b/,
    /(?:^|[,:;] |\b(?:i'?m|i am|we'?re|we are|ok|okay|so|actually|fine) )(?:going with|sticking (?:with|to)|staying (?:with|on|w)|(?:switching|moving|migrating) (?:[\w-]+ ){0,5}?to)\b/,
    /^(?:decision|decided|final answer)\b|(?:^|, )(?:(?:ok|okay|fine|right|alright|so),? )?(?:[\w.+#-]+ ){1,3}it is(?:[,.!]|$| then)/,
    /^(?:(?:ok|okay|yes|fine|actually|no|then|so|please),? )*(?:go with|use|switch to|stick with) (?!case\b|of\b)/,
  ),
  reversal: anyOf(
    /\b(?:switch(?:ing|ed)?|mov(?:e|ed|ing) (?:[\w-]+ ){0,5}?to|migrat(?:ing|ed)|instead|after all|replac(?:es|ed|ing)|swapp(?:ed|ing))\b/,
    /\b(?:changed? (?:of plans?|(?:my|our) minds?)|scrap|scratch that|back to|on second thoughts?|new plan)\b/,
  ),
  rejected: anyOf(
    /\b(?:i|we)(?:'?m|'?re| am| are) not (?:going (?:to use|with)|using|moving|switching|adding|doing|buying|paying)\b/,
    /\b(?:i|we) (?:won'?t|will not|don'?t want to|do not want to) (?:be )?(?:use|using|go with|move|switch|add|buy|pay)\b/,
    /\b(?:decided (?:against|not to)|ruled? out|let'?s not (?:use|add|go with|move|switch|buy)|off the table|not an option)\b/,
    /^(?:(?:ok|okay|no|so|actually),? )*(?:(?:i'?m|we'?re|i am|we are) )?(?:don'?t use|do not use|not (?:using|going with|moving to|switching to)|dropping|scrapping|ditching)\b/,
  ),
  tried: anyOf(
    /(?:^|[,;] |\b(?:i|we)(?:'ve| have)? (?:already |also |just )?)(?:already |also )?(?:tried|attempted|tested)\b/,
    /\b(?:didn'?t|did not|doesn'?t|does not|don'?t(?: even)?) (?:help|fix|change anything)\b|\b(?:didn'?t|did not) work\b|\b(?:made no difference|no luck|made it worse)\b/,
  ),
  outcome:
    /\b(?:still|didn'?t|did not|doesn'?t|no (?:luck|change|difference|effect)|same|worse|worked|works|helped|fail(?:s|ed)|but|only)\b/,
  blocked: anyOf(
    /\b(?:(?<!not |longer )blocked|blocker(?::| is (?!fixed|gone|resolved|sorted))|stuck (?:on|at|with|until)|(?:i'?m|we'?re|still) stuck|waiting (?:on|for)|held up|on hold)\b/,
    /(?:'s|\bis|\bare)(?: still)? (?:blocking|holding up) (?:me|us|the|our|my|everything)\b|\bholding (?:me|us) (?:up|back)\b/,
    /\b(?:can'?t|cannot|no way (?:i|we) can) (?:ship|release|launch|roll \w{1,10} out|go any further|get past|move forward|proceed)\b/,
    /\b(?:can'?t|cannot|unable to) [^.]{0,80}\b(?:until|til|till|because|without)\b/,
    /\bstill (?:fails?|failing|broken|crash(?:es|ing)|times out|timing out|(?:doesn'?t|does not|not) work(?:ing)?|no (?:reply|answer|word))\b/,
  ),
  resolved:
    /(?<!not |n't |nt |never |be |get |until it )\b(?:fixed|solved|resolved|unblocked|sorted|works now|working now|(?:that|it) worked|is gone|came through|restored|reinstated|granted|nothing\b.{2,30}any ?more|(?:got|was|is|been) approved)\b/,
  next: /^(?:next(?: steps?| up)?\b|to-?do\b|still to do\b|remaining:)|\b(?:next steps? (?:is|are)|(?:next|tomorrow|after that),? (?:i|we)(?:'ll| will| need to)|(?:i|we) still (?:need|have) to)\b/,

  givenUp: anyOf(
    /\b(?:instead of|rather than|no longer|no more|end of|so much for|goodbye(?: to)?|(?:gave|giv(?:e|ing)) up(?: on)?|away from|enough (?:of|with)) ([^,;:]{2,40}?)(?=$|[,;:]|\.\s|\.$| (?:and|for|to|with|because|since)\b)/,
    /\b(?:drop(?:ped|ping)?|scrap(?:ped|ping)?|ditch(?:ed|ing)?|(?<!(?:i|we|always|never|often|not|t) )forget|remov(?:e|ed|ing)|delet(?:e|ed|ing)|und(?:o|id|oing)|revert(?:ed|ing)?|cancel(?:l?ed|l?ing)?|abandon(?:ed|ing)?|kill(?:ed|ing)?|binn(?:ed|ing)|retir(?:e|ed|ing)|withdr(?:aw|ew|awing)|replac(?:e|es|ed|ing)|swap(?:ped|ping)?|(?:rip(?:ped|ping)?|back(?:ed|ing)|t(?:ook|aking)|thr(?:ew|owing)|pulled) out|roll(?:ed|ing)? back|call(?:ed|ing) off) ([^,;:]{2,40}?)(?=$|[,;:]|\.\s|\.$| (?:and|for|to|with|by|from|in|because|since)\b)/,
    /\b(?:mov|switch|migrat|chang|go|went|swap)\w* (?:\w+ ){0,3}(?:from|off) ([^,;:]{2,30}?) (?:to|onto)\b|(?:^|[,.] |\b(?:so|and) )(?:no|not) ([^,;:]{2,30}?)(?=$|[,;:]|\.\s|\.$| (?:and|after all|any ?more)\b)/,
    /([^,;:.]{2,40}?)(?: (?:is|are|was|were|got|has been)(?: now)? (?:out|off|dead|gone|over|history|no good|a mistake|a bad idea)| (?:retracted|withdrawn|cancell?ed|scrapped|dropped|reverted|removed|abandoned|binned|can wait|has to go|goes out))(?=$|[,;:.!]| (?:and|until|now|after)\b)/,
  ),
  abandoning: anyOf(
    /\b(?:that|it|this)(?:'s|s| is| one's| idea is) (?:out|dead|off|over|history|a no)(?=\W*$|,)|\b(?:never again|no point|so much for that|not doing that again)\b/,
    /\b(?:kill|scrap|drop|ditch|bin|cancel|abandon|revert|undo|pull)(?:[pnl]?(?:ing|ed))? (?:that|it|them|those)(?=\W*$|,)|\b(?:took|taking|ripped|ripping|backed|backing) (?:it|that|them) out\b/,
    /\b(?:backfired|fell through|didn'?t (?:work|pan) out|(?:was|were|is) an? (?:bust|mistake|disaster|flop|bad idea|dead end|non-?starter))\b/,
  ),
  attributing: anyOf(
    /^(?!.*\b(?:i|we) (?:just |had |have )?(?:wrote|said|replied|answered|sent|suggested)\b).*\b(?:wrote|writes|said|says|replied|answered|sent|suggested|told me|gave me)\b.{0,200}:$/,
    /\b(?:(?:reply|answer|response|e-?mail|message|quote|excerpt) from|according to|(?<!\b(?:it|that|here|there|what))'s (?:reply|answer|response|e-?mail|message))\b.{0,200}:$/,
  ),
  bareChange: /^(?:\w+,? )?(?:(?:(?:i|we)(?:'ve| have)? )?changed (?:my|our) minds?|change of plans?|scratch that)\W*$/,
  keeping: /\b(?:keep(?:s|ing)?|stays|remains)\b/,
  contrast: /\w{3}, not \w|\w (?:instead of|rather than) \w/,
  withdrawal:
    /^\W*(?:(?:ok|so|well|oops|fine),? |[\w ]{2,16}, )?(?:(?:i|we)(?:'ve|'m|'re| have| am| are)? )?(?:und(?:id|oing)|revert(?:ed|ing)|dropp(?:ed|ing)|scrapp(?:ed|ing)|ditch(?:ed|ing)|cancell?(?:ed|ing)|abandon(?:ed|ing)|(?:gave|giving) up|(?:ripp(?:ed|ing)|took|taking|backing)(?: it| that| them)? out|rolled back|forget|scrap|ditch)\b(?!.*\b(?:for|instead|now|with|using|going|to|and)\b)/,

  recommendation: anyOf(
    /\b(?:i(?:'d| would)? (?:strongly )?(?:recommend|suggest|lean)|i(?:'d| would) (?:go (?:with|for)|use|pick|choose|start|take|keep|do))\b/,
    /\b(?:my (?:recommendation|suggestion|default|pick|advice|vote)|we should (?:go with|use|switch|move)|best (?:bet|option|fit|choice))\b/,
    /(?:^|, )let's (?:use|go with|switch|move|put|adopt)\b|\(recommended\)/,
  ),
  advice:
    /^(?:set|use|add|cut|move|put|switch|replace|remove|drop|keep|make|turn|enable|disable|raise|lower|pin|store|split|wrap|change|give|book|pick|choose|limit|pull|send|call|leave|bring|take|go|run|write|swap|freeze|cache|batch|sort|start)\b(?! (?:is|of|sure|in mind)\b)|^the (?:usual|proper|simplest|real|right) (?:fix|answer|way|solution) is\b/,
  aside:
    /\b(?:you (?:could|might)(?: also)? (?!be\b|have\b|see\b)|(?:would|could) also\b|i(?:'d| would) also\b|worth (?:considering|trying|evaluating)|longer term|in the long run)|^(?:also,? )?consider\b/,
  offer:
    /(?:^|[,;—-] ?)(?:(?:do you )?want(?: me)? to|would you like(?: me)? to|(?:shall|should|may) (?:i|we)|ok(?:ay)? to|how about|want)\b(?:(?! or ).){0,500}\?$|\b(?:if you (?:like|want|wish)|if you'd like|say the word)\b/,
  errand:
    /\b(?:to|i|we) (?:also |now |go ahead and )?(?:explain|show|commit|push|run|walk|go (?:over|through)|summari[sz]e|look|check|investigate|dig|review|reply|respond|resolve|fix|address|update|post|open|create (?:a|the) (?:pr|pull|branch|issue|ticket)|continue|start (?:on|with) (?:the )?(?:task|step|first)|search|test|draft|write|merge|close|tackle|note|proceed|rebase|mark|do (?:it|that|the)|implement (?:it|th[ie]se?|that))\b/,
  alternativeBreak: /,? or (?:else )?|, (?:while|whereas) |; /,
  alternative:
    /^(?:or\b|alternatively|otherwise|another (?:way|option|route|approach)|the (?:other|alternative)|instead\b)/,
  report:
    /\bi(?:'ve| have)? (?:also |now )?(?:updated|added|fixed|changed|removed|created|committed|pushed|moved|implemented|renamed|made)\b|^(?:done|fixed|committed|pushed)\b|\blet me\b|\btests pass|\bsummary\b/,
  narration:
    /\blet me (?:first |now |also |start by )?(?:look|check|read|run|find|search|see|verify|examine|explore|update|fix)|\bi'll (?:start by|run the|read the|look at the|check the)\b|\bnow (?:i'll|let me)\b/,
  choosing: /\b(?:which|prefer|preference|options?|approach(?:es)?|alternatives?|or)\b[^.]{0,500}\?/,
  pointing: /\b(?:this|these|those|both|items? \d|option (?:\d|[a-e])\b)|\b(?:it|them|that)\W*$|#\d\b/,

  assent: anyOf(
    /^\W*(?:(?:ok|okay|oh|ah|so|then|hm+),? )*(?:yes|yeah|yep|yup|ya|y|sure|please|go|absolutely|agreed|deal|sold)\b(?!,? (?:but|no|not|i know)\b)/,
    /\b(?:do(?:ing)? (?:that|it|this)|go ahead|go for it|go on|make it so|yes go|go with that|sounds (?:good|right|like a plan)|works for me|that works|ship it|let's try (?:that|it)|will do|but yes|yes to|applying|applied)\b/,
  ),
  goAhead:
    /^\W*(?:(?:ok|okay|oh|ah|so|then|but|and|yes|yeah|yep|sure|fine|please|let'?s|i'?ll|we'?ll|i'?m|just) ){0,20}(?:do(?:ing)? (?:that|it|this|so)|go|go ahead|go for it|go with that|make it so|sounds (?:good|right|like a plan)|works for me|that works|ship it|try (?:that|it)|will do|applying|applied|please(?: do)?|sold|deal|agreed|yes to .{3,30})(?: (?:then|please|now|thanks))*\W*$/,
  yes: /^\W*(?:(?:ok|okay|oh|ah|so|but|and|hm+) )*(?:yes|yeah|yep|yup|ya|y|sure|absolutely|go on(?: then)?)\W*$/,
  pickWords:
    /\b(?:ok|okay|yes|yeah|sure|fine|right|alright|oh|so|just|then|and|plus|let'?s|i'?ll|we'?ll|i|we|go|going|with|for|do|doing|take|taking|use|try|pick|choose|prefer|want|the|one|two|three|option|number|idea|approach|way|route|suggestion|bullets?|points?|please|pls|obviously|definitely|it is|wins|now|from|your|list|of|them|those|door|only|part|thing|both|all|first|second|third|fourth|fifth|last|middle|top|bottom|former|latter|\d(?:st|nd|rd|th)?|[a-e])\b/,
  standIn:
    /\b(?:plan|idea|option|approach|route|way|thing|stuff|one|dep|dependency|library|experiment|entirely|altogether|again|now|then|too|today)$/,
  opinion:
    /\b(?:(?:sounds|looks|seems) (?!good|right|best|fine|great)|likes|gave|needs|about|stuck on|cost of|downsides?|i know|is (?:terrible|awful|bad|too)\b)/,
  inquiry:
    /\b(?:explain|tell me|more (?:about|on|detail)|elaborate|expand|understand|compare|mean by|look(?:ing)? (?:at|into)|think about|read up)\b/,
  favourite:
    /\byour (?:recommendation|suggestion|default|pick|way|advice|call)\b|\b(?:you|u) (?:recommend|suggest|said|like)|\bthe recommended\b/,
  selecting:
    /\b(?:the|this|that) (?:(?!other\b|only\b|wrong\b|old\b|new\b|same\b|next\b)[\w-]+ ){1,2}(?:one|way|route|option)(?=\W*$|,| (?:then|please|it is|for me)\b)|\b(?:the|this) one (?:where|with|that|which|without|by|of)\b/,
  place: anyOf(
    /\b(first|second|third|fourth|fifth|1st|2nd|3rd|[45]th|last|middle|top|bottom)(?=\W*$| (?:one|part|thing|option|idea|approach|way|route|suggestion|bullet|point|version|fix|it is|then|please|for\b|and\b|plus\b|[+&]))(?<!(?:at|\w{3}ing|\bit|\bthat|\bthis|ed) (?:first|last))/,
    /(?:\b(?:option|number|nr|no\.|approach|variant|plan|route) ?|#)([1-9a-e]|one|two|three|four|five)\b/,
    /\b(first two|last two|top two)\b(?=\W*$| (?:please|then|for\b|of (?:them|those)))/,
    /\b(former|latter|both)\b(?=\W*$| (?:one|of (?:them|those|these)|options|bullets|ideas|fixes|points|then|please|it is|for\b|i\b))|\b(all) (?:of (?:them|those|it)|three|four|[34])\b/,
  ),
  barePlaces:
    /^\W*(?:(?:ok|okay|yes|yeah|sure|fine|right|alright|so|just|then|and|definitely|let'?s|i'?ll|we'?ll|i|we|go|going|with|w|for|do|doing|take|taking|use|pick) )*((?:(?:[1-9a-e]|one|two|three|four|five)(?: ?(?:and|plus|then|[+&]) ?)?)+)(?: (?:please|pls|then|it is|i guess|only|obviously|wins|for (?:now|tonight|today|me|sure)))*\W*$/,

  chore:
    /^(?:fix|docs?|tests?|chore|style|ci|build|refactor|revert)(?:\(.*\))?!?:|^(?:merge|bump|wip|fix|address|apply|update|tidy|clean|rename|simplif)|\b(?:lint|linter|typos?|format(?:ting)?|fmt|readme|docs?|comments?|tests?|review|feedback|unused|dead code)\b/,
  looking:
    /^(?!.{0,200}\b(?:fix(?:e[sd])?|resolve[sd]?)\b)(?:(?:docs?|tests?|style|wip|debug|refactor|(?:chore(?:\(\w{1,30}\))?: )?log)\b|.{0,200}\b(?:debug(?:ging)?|logging|repro(?:duce[sr]?|duction)?|investigat\w{1,3}|diagnos\w{1,5}|failing test)\b)/,
  unmended:
    /\bstill (?:fail|hang|crash|time[sd]? out|broken|happen|occur|return|throw|there|open|not\b|(?:does|do|can|is)n'?t)|(?:\bnot|n't) (?:yet )?(?:fix|solve|resolve|find|found|reproduce)|\b(?:no fix yet|cause (?:is )?(?:still )?unknown)/,
  feature: /^(?:feat|perf)(?:\(.*\))?!?:/,
  choice:
    /(?:^|: )(?:use|switch|move (?:\S+ ){0,3}to|migrate|replace|adopt|pin|keep|default|store|make \S+ the default)\b|\b(?:instead of|rather than|uses|replaces)\b/,

  // "OK button", "No. 5" and "Let's Encrypt" are names, so case and punctuation count.
  leadIn: anyOf(
    /^(?:[Hh](?:i|ello|ey|mm|elp)|OK|[Oo](?:k|kay|h)|[Ss]o|[Ww]ell|[Rr]ight|[Aa](?:lright|lso|nd)|[Nn]ow?|[Yy](?:es|eah)|[Tt]hanks|Q|(?:[Qq]uick )?[Qq]uestion)(?:[,:!]| [-–—]) /,
    /^(?:[A-Ea-e\d]\)|[Oo]kay|[Pp]l(?:ease|s|z)|(?:[Cc](?:an|ould)|[Ww]ould) (?:you|we)|[Hh]elp me|(?:[Hh]ave|[Tt]ake) a look at) /,
    /^(?:[Ll]et[’']?s|(?:[Ii]|[Ww]e)(?:[’']d| would)? (?:want|need|like) to) (?=[a-z])/,
  ),
  routine: anyOf(
    /\b(?:prs?|pull requests?|branch(?:es)?|merg(?:e[sd]?|ing)|conflicts?|rebas(?:e[sd]?|ing)|commit(?:s|ted|ting)?|origin|master|parent|repo|ci|lint(?:er|ing)?|bugs?)\b/,
    /\b(?:feedback|comments?|respond(?:ing)?|reviewers?|discuss|debug(?:ging)?|brainstorm(?:ing)?|investigate|tickets?|linear|jira|github|warnings?|plz|asap)\b/,
  ),
};

export const english: LanguageRules = {
  cues,
  places: {
    ...{ first: 1, second: 2, third: 3, fourth: 4, fifth: 5, "1st": 1, "2nd": 2, "3rd": 3, "4th": 4, "5th": 5 },
    ...{ one: 1, two: 2, three: 3, four: 4, five: 5 },
    ...{ top: 1, former: 1, last: -1, bottom: -1, latter: -1, middle: "middle", both: "both", all: "all" },
    ...{ "first two": [1, 2], "top two": [1, 2], "last two": [-2, -1] },
  },
};
