import * as z from "../../events/zod";
import { ModelError } from "./failure";
import { leavingOutRefused, post, type Server } from "./http";
import { estimateUsage, type LanguageModel } from "./model";

/** OpenAI's reasoning models refuse the first two, and some servers the last. */
const REFUSABLE = { maxTokens: /max_tokens/, temperature: /temperature/, schema: /response_format|json_schema/ };

const Tokens = z.number().check(z.nonnegative());
const Reply = z.object({
  choices: z.array(z.object({ message: z.object({ content: z.nullish(z.string()) }) })),
  usage: z.catch(z.optional(z.object({ prompt_tokens: Tokens, completion_tokens: Tokens })), undefined),
});

/** Any server with OpenAI's Chat Completions API. */
export function openAiModel(server: Server): LanguageModel {
  const refused = new Set<keyof typeof REFUSABLE>();
  return {
    name: server.model,
    async complete({ messages, schema, maxTokens, signal }) {
      const format = schema && { type: "json_schema", json_schema: { name: "reply", strict: true, schema } };
      const sent = leavingOutRefused(REFUSABLE, refused, () =>
        post(server, {
          path: "/chat/completions",
          headers: server.key ? { authorization: `Bearer ${server.key}` } : {},
          body: {
            model: server.model,
            messages,
            [refused.has("maxTokens") ? "max_completion_tokens" : "max_tokens"]: maxTokens,
            temperature: refused.has("temperature") ? undefined : 0,
            response_format: refused.has("schema") ? undefined : format,
          },
          signal,
        }),
      );
      const { choices, usage } = Reply.safeParse(await sent).data ?? {};
      if (!choices?.[0]) throw new ModelError("nonsense");
      const text = choices[0].message.content ?? "";
      return {
        text,
        usage: usage?.prompt_tokens
          ? { input: usage.prompt_tokens, output: usage.completion_tokens }
          : estimateUsage(messages, text),
      };
    },
  };
}
