/** Texts of this many characters in all are remembered by each function. A sentence's terms take 30 bytes a character. */
const MOST_CHARACTERS = 400_000;
/** For a function of whole messages, whose results are much smaller than they are. */
export const WHOLE_MESSAGES = 3_000_000;

/** A thread's state is worked out again with each event, and reading its older events is most of that work. */
export function remembered<Result>(read: (text: string) => Result, most = MOST_CHARACTERS): (text: string) => Result {
  const results = new Map<string, Result>();
  let characters = 0;
  return (text) => {
    if (!results.has(text)) {
      characters += text.length;
      if (characters > most) {
        results.clear();
        characters = text.length;
      }
      results.set(text, read(text));
    }
    return results.get(text) as Result;
  };
}
