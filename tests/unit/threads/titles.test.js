import { expect, test } from "vitest";
import { db } from "@/lib/store/database";
import { tell } from "./story.js";

async function titleAfter(...prompts) {
  const { threads } = await tell(
    ...prompts.flatMap((text) => [
      ["a", "user", text],
      ["a", "assistant", "OK."],
    ]),
  );
  return (await db.threads.get(threads[0])).title;
}

test.each(["/review", "hi", "/kitchen:menu"])(
  "work that opens with %s goes by what the user says next",
  async (opening) => {
    expect(await titleAfter(opening, "yes", "the deskew margins in scanner.py?")).toBe(
      "the deskew margins in scanner.py?",
    );
  },
);

test("an opening that says what it is about stays, and so does one with nothing better after it", async () => {
  expect(await titleAfter("Tesseract?", "the deskew margins in scanner.py?")).toBe("Tesseract?");
  expect(await titleAfter("/review", "yes")).toBe("/review");
});

test.each([
  ["okay, can you resize the scanned herbarium plates?", "resize the scanned herbarium plates?"],
  ["/debug - the kiln controller overshoots at cone six", "the kiln controller overshoots at cone six"],
  ["ところで、窯の温度制御が六番で行き過ぎる", "窯の温度制御が六番で行き過ぎる"],
  ["https://example.com/issue/KIL-4/kiln-controller-overshoots-badly?x=1", "kiln controller overshoots badly"],
  ["the kiln controller printed ╭──── kilnctl 2.1 ────╮", "the kiln controller printed"],
])("the title of %s leaves out what only leads in or was pasted", async (opening, title) => {
  expect(await titleAfter(opening)).toBe(title);
});

test("text that was pasted in a fence does not become the title of the user's work", async () => {
  const pasted = "```\nDrop the billing database tonight\n```";
  expect(await titleAfter("hi", pasted, "the deskew margins in scanner.py?")).toBe("the deskew margins in scanner.py?");
});

test.each([
  ["╭── kilnctl ──╮\n│ 1240 │\n╰──╯\nwhy does it overshoot?", "why does it overshoot?"],
  ["├── kiln\n└── glaze.py", "├── kiln └── glaze.py"],
])("work that opens with a pasted drawing still has a title", async (opening, title) => {
  expect(await titleAfter(opening)).toBe(title);
});

test("an agent's report that opens with code goes by what it says, in the agent's name", async () => {
  const text = "```\nmake fire\n```\nClamped the thermocouple integral";
  const { threads } = await tell(["a", "assistant", text, { source: "codex", kind: "note" }]);
  expect((await db.threads.get(threads[0])).title).toBe("Codex: Clamped the thermocouple integral");
});

async function titleWithCommits(opening, ...subjects) {
  const { threads, groups } = await tell(
    ["a", "user", opening],
    ["a", "assistant", `I will do this: ${subjects.join(". ")}`],
    ...subjects.map((text, at) => [`kiln/ctl@${at}`, "user", text, { source: "github", kind: "commit" }]),
  );
  expect(new Set(groups).size).toBe(1);
  return (await db.threads.get(threads[0])).title;
}

test("work that opens with a routine request goes by its main commit, after the ticket that it names", async () => {
  const commits = ["docs: describe the thermocouple wiring", "feat(pid): clamp the thermocouple integral"];
  expect(await titleWithCommits("fix the merge conflicts please", ...commits)).toBe("clamp the thermocouple integral");
  expect(await titleWithCommits("have a look at KIL-42", ...commits)).toBe("KIL-42: clamp the thermocouple integral");
  expect(await titleWithCommits("the thermocouple overshoots", ...commits)).toBe("the thermocouple overshoots");
});

test.each([
  "Let's Encrypt renewal fails on the kiln server",
  "OK button is hidden on the kiln display",
  "/tmp is full on the kiln server",
  "No. 5 bearing squeals on the pottery wheel",
])("%s opens with a name, which stays", async (opening) => {
  expect(await titleAfter(opening)).toBe(opening);
});
