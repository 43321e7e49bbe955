import { parseJson } from "../../text/json";

/** The JSON object in a reply, which a model may have put after its thoughts or in a code block. */
export function jsonIn(reply: string): unknown {
  const answer = reply.replace(/^\s*<think>.*?<\/think>/s, "");
  return parseJson(answer.slice(answer.indexOf("{"), answer.lastIndexOf("}") + 1));
}
