import * as z from "../../events/zod";
import { ModelError } from "./failure";
import { leavingOutRefused, post, type Server } from "./http";
import type { LanguageModel } from "./model";

/** Older models have no structured output. */
const REFUSABLE = { schema: /output[_ ](?:config|format)|structured output/i };

const Tokens = z.number().check(z.nonnegative());
const Reply = z.object({
  content: z.array(z.object({ text: z.optional(z.string()) })),
  usage: z.object({ input_tokens: Tokens, output_tokens: Tokens }),
});

/** Anthropic's structured output takes no upper bounds. */
const withoutBounds = (schema: object): unknown =>
  JSON.parse(
    JSON.stringify(schema, (name, value) => (name === "maxItems" || name === "maxLength" ? undefined : value)),
  );

/** Anthropic's Messages API. */
export function anthropicModel(server: Server): LanguageModel {
  const refused = new Set<keyof typeof REFUSABLE>();
  return {
    name: server.model,
    async complete({ messages, schema, maxTokens, signal }) {
      const system = messages.flatMap(({ role, content }) => (role === "system" ? [content] : []));
      const output = schema && { format: { type: "json_schema", schema: withoutBounds(schema) } };
      const sent = leavingOutRefused(REFUSABLE, refused, () =>
        post(server, {
          path: "/messages",
          headers: {
            "x-api-key": server.key,
            "anthropic-version": "2023-06-01",
            // Without this, Anthropic refuses a request that has an Origin.
            "anthropic-dangerous-direct-browser-access": "true",
          },
          body: {
            model: server.model,
            max_tokens: maxTokens,
            system: system.join("\n\n") || undefined,
            messages: messages.filter(({ role }) => role !== "system"),
            output_config: refused.has("schema") ? undefined : output,
          },
          signal,
        }),
      );
      const reply = Reply.safeParse(await sent).data;
      if (!reply) throw new ModelError("nonsense");
      return {
        text: reply.content.map(({ text = "" }) => text).join(""),
        usage: { input: reply.usage.input_tokens, output: reply.usage.output_tokens },
      };
    },
  };
}
