import * as z from "../../events/zod";
import type { Format } from "../format";
import { records } from "../records";
import { Content, textsOf } from "./content";
import { cursorPrompt, cursorReply } from "./cursor-message";
import { cursorText } from "./cursor-text";
import { hasRecord } from "./session-records";
import { Transcript } from "./transcript";

const Entry = z.object({ role: z.enum(["user", "assistant"]), message: z.object({ content: Content }) });

export const cursorTranscript: Format = {
  name: "Cursor transcript",
  recognises: (start) => hasRecord(start, (value) => Entry.safeParse(value).success) || cursorText.recognises(start),
  async *read(input) {
    if (cursorText.recognises(input)) return yield* cursorText.read(input);
    const transcript = new Transcript();
    let previous = "";
    for await (const record of records(input)) {
      if ("cause" in record) {
        yield record;
        continue;
      }
      const entry = Entry.safeParse(record.value).data;
      const text = textsOf(entry?.message.content ?? []).join("\n\n");
      // Nothing but its place shows that a line was written twice.
      if (!entry || previous === entry.role + text) continue;
      previous = entry.role + text;
      if (entry.role === "user") transcript.prompt(cursorPrompt(text, record.where));
      else transcript.reply(cursorReply(text, record.where));
    }
    yield* transcript.findings({ source: "cursor" });
  },
};
