import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { EventIndex } from "@/lib/search/event-index";
import { ShellFileSystem } from "@/lib/shell/file-system";
import { Wesh } from "@/lib/shell/wesh";
import { storeHistory } from "../history";
import { pipelines } from "./pipelines";
import { missingFor, missingTools, realShell } from "./real-shell";

/** Short names for the cases: English and Japanese text, two branches, and a picture. */
const NAMES = `export TZ=UTC; E=current-chat/content-md/0002-assistant-e1443.md; J=$(echo chats/gemini-*/content-md/0002-*)
A=current-chat/branches/leaves-md/e1441.md; B=current-chat/branches/leaves-md/e1444.md; P=binary-objects/by-id/dot/data
`;
const CASES = new URL("cases/", import.meta.url);

let real;
beforeAll(async () => {
  await storeHistory();
  // Folders take the present as their time, which must be the same in the copy.
  vi.useFakeTimers({ toFake: ["Date"], now: Math.floor(Date.now() / 1000) * 1000 });
  real = await realShell(new ShellFileSystem());
});
afterAll(() => real.remove());

/** Error messages are worded differently, so only their presence is compared. */
async function outcomes(line) {
  const script = NAMES + line.replaceAll("⏎", "\n");
  const results = [await new Wesh(new EventIndex()).run(script), real.run(script)];
  return results.map(({ stdout, stderr, exitCode }) => ({ stdout, exitCode, complains: stderr !== "" }));
}

test.runIf(process.env.REQUIRE_GNU_TOOLS)("every real tool is installed", () => expect(missingTools).toEqual([]));

describe.each(readdirSync(CASES))("%s", (name) => {
  const lines = readFileSync(new URL(name, CASES), "utf8").split("\n");
  for (const line of lines.filter((one) => one && !one.startsWith("#"))) {
    const isKnownToDiffer = line.startsWith("≠ ");
    test(line, async ({ skip }) => {
      skip(missingFor(line).length > 0, `needs GNU ${missingFor(line)}`);
      const [ours, theirs] = await outcomes(line.replace(/^≠ /, ""));
      if (isKnownToDiffer) expect(ours).not.toEqual(theirs);
      else expect(ours).toEqual(theirs);
    });
  }
});

test("generated pipelines print what the real tools print", async ({ skip }) => {
  skip(missingTools.length > 0, `needs GNU ${missingTools}`);
  await fc.assert(
    fc.asyncProperty(pipelines, async (line) => {
      const [ours, theirs] = await outcomes(line);
      expect(ours).toEqual(theirs);
    }),
    { numRuns: Number(process.env.PIPELINES ?? 200) },
  );
});
