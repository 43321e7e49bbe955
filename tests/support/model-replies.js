/** The body with which an OpenAI-compatible server gives this reply. */
export const completion = (reply, tokens = 100) => ({
  choices: [{ message: { role: "assistant", content: typeof reply === "string" ? reply : JSON.stringify(reply) } }],
  usage: { prompt_tokens: tokens - 10, completion_tokens: 10 },
});

/** The state and the messages that a request asks a model to read. */
export const askedIn = ({ messages }) => JSON.parse(messages.at(-1).content);

/**
 * A model's reply to a request, made from a script of statements and endings. Each is given with the first message
 * that has its `quote`, or its `at` where the quotation is a false one.
 */
export function scripted(request, script) {
  const { messages } = askedIn(request);
  const items = script.flatMap(({ at, ...item }) => {
    const cited = messages.find(({ text }) => text.includes(at ?? item.quote));
    return cited ? [{ message: cited.message, ...item }] : [];
  });
  return {
    statements: items.filter(({ list }) => list).map((item) => ({ option: "", text: item.quote, ...item })),
    endings: items.filter(({ earlier }) => earlier),
  };
}
