import { type Vocabulary, wordList } from "./vocabulary";

export const english: Vocabulary = {
  stopWords: wordList(`
    a about above actually after again against ah all almost already also although always am an and another any anyone
    anything anyway are aren't arent around as at away back be because been before being below between both btw but by
    can can't cannot cant could couldn't did didn't didnt do does doesn't doesnt doing don't done dont down during each
    either else enough etc even ever every everything few for from further get gets getting go goes going gone gonna
    got had has hasn't hasnt have haven't havent having he hello her here hers hey hi him his hmm how however i i'd
    i'll i'm i've if im in instead into is isn't isnt it it'll it's its itself ive just let let's lets like lol many may
    maybe me might mine more most much must my myself neither never no nobody none nor not nothing now of off often oh
    ok okay on once one ones only onto or other others otherwise our ours out over own per please pls quite rather
    really same she should shouldn't since so some someone something sometimes sorry still such sure than thank thanks
    that that's thats the their theirs them themselves then there there's these they they're thing things this tho those
    though through til till to too ugh under unless until up upon ur us very via vs want wants was wasn't we we'd we'll
    we're we've well went were weren't what what's whats when where whether which while who whole whose why will with
    within without won't wont would wouldn't yeah yep yes yet you you'd you'll you're you've your yours yourself
  `),
  commonWords: wordList(`
    able accept access across action add address affect afternoon agree ahead aim allow alone along alternative amount
    answer appear apply approach area arrive ask assume attempt available average avoid bad base basic become begin
    behind believe benefit best better big bit block bottom break bring broken build busy call care carry case catch
    cause certain chance change cheap check choice choose chosen clean clear close code come common compare complete
    confirm consider contain content continue copy correct cost count couple course cover create current cut data date
    day deal decide decision default depend describe detail difference different difficult direct drop due early easier
    easy edit effect eight end entire error especially evening exact example exist expect explain extra fact fail failure
    fair fall far fast faster feel felt fewer figure file fill final find fine finish first fit five fix follow form
    forward found four free friday front full gave general give given goal good great group guess guide half hand handle
    happen happy hard head hear held help high higher hit hold hope hour idea implement important improve include
    increase information inside issue item keep kept kind knew know large larger last late later lead learn least leave
    left less level likely limit line list little live long longer look lose lost lot low lower made main make matter
    mean meet mention method middle mind minute miss moment monday month morning move name near need new next nice night
    nine normal note notice number offer old open option order original outside part pass past people perfect person
    pick piece place plan plus point possible practice prefer pretty prevent previous probably problem process produce
    project proper provide pull push put question quick quickly raise ran range rare reach read ready real reason receive
    recent recommend reduce remain remember remove repeat replace reply report request require rest result return review
    right risk rough roughly rule run safe said saturday save saw say second section see seem seen send sense sent
    separate set setting seven several share short show side similar simple simply single six size skip slow small
    smaller solution solve soon sort sound specific spend standard start state stay step stick stop straight strong stuck
    stuff suggest summary sunday support switch system take taken talk task team tell ten term test text think third
    thought three thursday time tip today together told tomorrow tonight took top total tried true try tuesday turn twice
    two type typical understand update use useful user usual usually value version view wait watch way wednesday week
    weekend wide wonder word work worse worth write written wrong wrote year yesterday zero
  `),
};
