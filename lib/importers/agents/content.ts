import * as z from "../../events/zod";
import { typed } from "./typed";

/** No version of a tool promises any field of its records, so one of another shape counts as missing. */
export const Text = z.catch(z.optional(z.string()), undefined);

/** A message's content, as all three tools write it. */
export const Content = z.pipe(
  z.union([z.string(), z.array(z.object({ type: z.string(), text: Text }))]),
  z.transform((content) => (typeof content === "string" ? [{ type: "text", text: content }] : content)),
);
export type Content = z.infer<typeof Content>;

export const textsOf = (content: Content): string[] =>
  content.flatMap(({ type, text }) => (text && /^(?:input_|output_)?text$/i.test(type) ? [text] : []));

export function promptOf(content: Content): string {
  const words = textsOf(content)
    .filter((text) => !/^<\/?image\b[^<>]*>$/.test(text))
    .map(typed);
  return words.filter(Boolean).join("\n\n") || (content.some(({ type }) => /image/i.test(type)) ? "[Image]" : "");
}
