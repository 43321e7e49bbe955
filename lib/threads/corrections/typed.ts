import { redact } from "../../events/redact";
import { oneLine } from "../../text/fold";

/** What the user typed, as one line and without secrets, since it will be pasted like any captured text. */
export function typed(text: string, what: string, longest: number): string {
  const line = oneLine(redact(text));
  if (line.length > longest) throw new RangeError(`${what} can have at most ${longest} characters.`);
  return line;
}
