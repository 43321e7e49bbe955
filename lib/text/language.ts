export type Language = "en" | "ja";

const SAMPLE = 4000;
/** Japanese technical writing is full of Latin letters, so a small share of kana is enough. */
const KANA_SHARE = 0.08;

/** The language whose rules and labels suit this text. English stands in for every language without its own. */
export function languageOf(text: string): Language {
  const sample = text.slice(0, SAMPLE);
  const kana = sample.match(/[\p{Script=Hiragana}\p{Script=Katakana}]/gu)?.length ?? 0;
  const all = sample.match(/\p{L}/gu)?.length ?? 0;
  return kana > all * KANA_SHARE ? "ja" : "en";
}

/** A chat can change its language, so its latest messages decide, each by its start: the rest may be pasted. */
const LATEST = { messages: 12, characters: 300 };

export const languageOfLatest = (messages: readonly { text: string }[]): Language =>
  languageOf(
    messages
      .slice(-LATEST.messages)
      .map(({ text }) => text.slice(0, LATEST.characters))
      .join(" "),
  );
