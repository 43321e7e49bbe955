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
