import fc from "fast-check";
import { expect, test } from "vitest";
import { findPacket, unwrap, wrap } from "@/lib/events/envelope";
import { outputText } from "@/lib/packet/output";
import { PACKET_BUDGETS } from "@/lib/packet/sizes";

const piece = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.constantFrom("\n", "\r", "\u2028", "«Baton output ends»", "«Baton packet abc begins»", "\u001b[31m", "保存先"),
  fc.constantFrom("x".repeat(5000), "\n".repeat(5000)),
);
const text = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(""));

test("whatever a command prints fits a composer, stays quoted, and is not captured again", () => {
  fc.assert(
    fc.property(text, text, text, fc.nat(255), (script, stdout, stderr, exitCode) => {
      const output = outputText(script, { stdout, stderr, exitCode });
      expect(output.length).toBeLessThanOrEqual(PACKET_BUDGETS.large);
      expect(output).not.toMatch(/[^\P{Cc}\t\n]/u);
      for (const line of output.split("\n").slice(1, -1)) expect(line).toMatch(/^(?:$|>|…$|- |[^>]{1,60}:$)/);
      expect(findPacket(output)).toBeUndefined();
      expect(unwrap(`${output}\n\nMy own words`)).toEqual({ text: "My own words" });
    }),
  );
});

test("a cut and a failure are announced", () => {
  const output = outputText("cat events.jsonl", { stdout: "line\n".repeat(5000), stderr: "cat: oops\n", exitCode: 2 });
  expect(output).toMatch(/- The output was cut here.*\n\nErrors:\n> cat: oops\n\n- Exit status 2\n/);
  expect(outputText("true", { stdout: "short\n", stderr: "", exitCode: 0 })).not.toMatch(/cut|Exit/);
});

test("a message with an output and a packet still carries the packet's thread", () => {
  const output = outputText("ls", { stdout: "chats", stderr: "", exitCode: 0 });
  expect(unwrap(`${wrap("abc", "Goal:")}\n\n${output}\n\nGo on`)).toEqual({ text: "Go on", carried: "abc" });
});
