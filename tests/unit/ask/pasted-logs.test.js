import { expect, test } from "vitest";
import { answerFrom } from "@/lib/ask/route";
import { EventIndex } from "@/lib/search/event-index";
import { recordsIn } from "@/lib/vfs/records-in";
import { EVERYTHING } from "@/lib/vfs/scope";
import { tell } from "../threads/story.js";

test("a sentence about the subject comes before a pasted log line that has the same words", async () => {
  await tell(
    ["a", "user", "I want to repair the pottery kiln."],
    ["a", "assistant", "The kiln relay chatters because its coil is worn."],
    ["a", "user", "Mar 4 09:12:44 kiln relay state=open coil=cold"],
  );
  const { parts } = await answerFrom("what about the relay coil", {
    records: recordsIn(EVERYTHING),
    index: new EventIndex(),
  });
  expect(parts[0].lines[0].text).toContain("its coil is worn");
});
