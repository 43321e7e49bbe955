import { anyOf, type Cues } from "./cues";

export const english: Cues = {
  newSubject: anyOf(
    /\b(?:unrelated|off[- ]topic|on (?:another|a different|a separate) (?:note|subject|topic))\b/,
    /\b(?:different|separate|new|other) (?:question|topic|subject|project|matter)\b/,
    /\bwhile (?:i have you|i've got you|you'?re here|ur here)\b/,
    /\b(?:chang|switch)(?:e|ing)? (?:of |the )?(?:subjects?|topics?|gears)\b|\bsomething else entirely\b|\bnothing to do with\b/,
  ),
  unsure: anyOf(
    /\?\W*$/,
    /^\W*(?:(?:and|but|so|also|ok),? )?(?:should|could|would|can|do|does|did|is|are|will) (?:i|we|you|it|that|this|there|the|a|an)\b/,
    /^\W*(?:(?:and|but|so|also|ok),? )?(?:what|why|how|which|where|who)\b/,
    /\b(?:if|unless|whether|suppose|supposing|imagine|hypothetically|pretend|maybe|perhaps|might|probably|possibly)\b/,
    /\b(?:not sure|unsure|undecided|wondering|leaning|tempted|considering|thinking (?:of|about)|torn)\b/,
    /\b(?:haven'?t|hasn'?t|not|never|can'?t|to|before (?:i|we)) (?:yet |really )?(?:decided?|chosen?|choose)\b/,
  ),
  hearsay: anyOf(
    /\b(?:says?|said|suggests|suggested|thinks|wants|recommends|recommended|insists|reckons|prefers|told (?:me|us))\b/,
    /\baccording to\b|\b(?:he|she|they)(?:'s|'re|'ll| is| are| was| were| has| have| will)? (?:decid|chos|going|mov|switch|pick|went|use)/,
  ),
  greeting: /^\W*(?:hi|hello|hey|thanks|thank you|good (?:morning|afternoon|evening)|ok|okay)\b[^.!?]{0,12}\W*$/,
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
    /^(?:decision|decided|final answer)\b|^(?:(?:ok|okay|fine|right|alright|so),? )?(?:[\w.+#-]+ ){1,3}it is(?:[,.!]|$| then)/,
    /^(?:(?:ok|okay|yes|fine|actually|no|then|so|please),? )*(?:go with|use|switch to|stick with) (?!case\b|of\b)/,
  ),
  reversal:
    /\b(?:switch(?:ing|ed)?|mov(?:e|ing) (?:[\w-]+ ){0,5}?to|migrating|instead|after all|changed? (?:of plans?|(?:my|our) minds?)|scrap|scratch that)\b/,
  givenUp:
    /\b(?:instead of|rather than|from|dropping|drop|scrap|scrapping|ditch|ditching|forget|no longer|not) ((?:[^\s,.;]+\.?[^\s,.;]* ?){1,4})/,
  rejected: anyOf(
    /\b(?:i|we)(?:'?m|'?re| am| are) not (?:going (?:to use|with)|using|moving|switching|adding|doing|buying|paying)\b/,
    /\b(?:i|we) (?:won'?t|will not|don'?t want to|do not want to) (?:be )?(?:use|using|go with|move|switch|add|buy|pay)\b/,
    /\b(?:decided (?:against|not to)|ruled? out|let'?s not (?:use|add|go with|move|switch|buy)|off the table|not an option)\b/,
    /^(?:(?:ok|okay|no|so|actually),? )*(?:(?:i'?m|we'?re) )?(?:don'?t use|do not use|not (?:using|going with|moving to|switching to)|dropping|scrapping|ditching)\b/,
  ),
  tried: anyOf(
    /(?:^|[,;] |\b(?:i|we)(?:'ve| have)? (?:already |also |just )?)(?:already |also )?(?:tried|attempted|tested)\b/,
    /\b(?:didn'?t|did not|doesn'?t|does not|don'?t(?: even)?) (?:help|fix|change anything)\b|\b(?:didn'?t|did not) work\b|\b(?:made no difference|no luck|made it worse)\b/,
  ),
  outcome:
    /\b(?:still|didn'?t|did not|doesn'?t|no (?:luck|change|difference|effect)|same|worse|worked|works|helped|fail(?:s|ed)|but|only)\b/,
  blocked: anyOf(
    /\b(?:(?<!not |longer )blocked|blocker(?::| is (?!fixed|gone|resolved|sorted))|stuck (?:on|at|with|until)|(?:i'?m|we'?re|still) stuck|waiting (?:on|for)|held up|on hold)\b/,
    /\b(?:can'?t|cannot|unable to) [^.]{0,80}\b(?:until|til|till|because|without)\b/,
    /\bstill (?:fails?|failing|broken|crash(?:es|ing)|times out|timing out|(?:doesn'?t|does not|not) work(?:ing)?|no (?:reply|answer|word))\b/,
  ),
  resolved:
    /(?<!not |n't |nt |never |be |get |until it )\b(?:fixed|solved|resolved|unblocked|sorted|works now|working now|(?:that|it) worked|is gone|came through|(?:got|was|is|been) approved)\b/,
  next: /^(?:next(?: steps?| up)?\b|to-?do\b|still to do\b|remaining:)|\b(?:next steps? (?:is|are)|(?:next|tomorrow|after that),? (?:i|we)(?:'ll| will| need to)|(?:i|we) still (?:need|have) to)\b/,
  suggestion:
    /\b(?:i(?:'d| would)? (?:recommend|suggest)|i(?:'d| would) (?:go with|use|pick|choose)|my (?:recommendation|suggestion|default)|you (?:could|might)(?: also)? (?!be\b|have\b|see\b)|worth (?:considering|trying|evaluating))|^(?:also,? )?(?:consider|let's use)\b/,
  pick: /^(?:(?:ok|okay|yes|yeah|sure|fine|right|alright)[,.]? )*(?:(?:let'?s|i'?ll|we'?ll) )?(?:(?:go with|going with|do|take|use) )?(?:(?:option |number |#)?([1-9])|the (first|second|third|fourth|fifth)(?: one| option)?)(?:,? (?:please|then|it is))?[.!]?$/,
  ordinals: ["first", "second", "third", "fourth", "fifth"],
  assent:
    /^(?:(?:yes|yeah|yep|sure|ok|okay)[,.!]? )*(?:yes|yes please|(?:let'?s |please )?do (?:that|it)|go ahead|go for it)(?:,? please)?[.!]?$/,
  offer:
    /^(?:(?:do you )?want me to|would you like me to|shall i|should i) (?!explain|show|commit|push|run|proceed|continue|go ahead|walk|go (?:over|through)|summari[sz]e)((?:(?! or ).){8,200})\?$/,
};
