import { redact } from "../../events/redact";
import { Fault } from "../../text/fault";
import { oneLine } from "../../text/fold";

/** What the user typed, as one line and without secrets, since it will be pasted like any captured text. */
export function typed(text: string, longest: number): string {
  const line = oneLine(redact(text));
  if (line.length > longest) throw new Fault("tooLong", { values: [longest] });
  return line;
}
