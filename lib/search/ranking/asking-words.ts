import { wordList } from "../../text/languages/vocabulary";
import { stem } from "../../text/words";

/**
 * Words with which a question speaks of the history and of the answer wanted, and not of its subject: "remind me what
 * we discussed about…". They are rare in the history itself, and would otherwise count for the most.
 */
const ASKING = wordList(`
  ago aspect brought chat conversation describe discuss earlier explain give help item know list mention order overview
  previously recall recap remember remind said say session show summarise summarize summary talk tell throughout told
  会話 チャット 教え 要約 以前 覚え 言っ 話し
`);

const askingTerms = new Set(ASKING.map(stem));

export const isAsking = (term: string): boolean => askingTerms.has(term);
