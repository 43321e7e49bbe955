import { type Command, defineCommand } from "just-bash/browser";
import { StyledText } from "../output/colour";
import { AT_TERMINAL } from "../script/terminal-position";
import { decoded } from "./bytes";
import { library } from "./library";
import type { Show } from "./tool";

const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(:?)|null|[^"n]+|./gs;
/** More than a terminal shows. */
const MOST_COLOURED = 1024 * 1024;
const UNCOLOURED = /^-(?:[a-zA-Z]*[rjM][a-zA-Z]*|-(?:raw|join|monochrome)-output)$/;

function styled(json: string): StyledText {
  const output = new StyledText(true);
  for (const [token, text, colon = ""] of json.slice(0, MOST_COLOURED).matchAll(TOKEN))
    if (text) output.add(text, colon ? "key" : "string").add(colon);
    else output.add(token, token === "null" ? "null" : undefined);
  return output;
}

export const jqCommand = (show: Show): Command =>
  defineCommand("jq", async (args, context) => {
    const result = await library("jq").execute(args, context);
    if (context.env.has(AT_TERMINAL) && !args.some((arg) => UNCOLOURED.test(arg)))
      show(styled(result.stdoutKind === "bytes" ? decoded(result.stdout) : result.stdout));
    return result;
  });
