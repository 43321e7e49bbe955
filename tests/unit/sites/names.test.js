import { describe, expect, test } from "vitest";
import english from "@/assets/locales/en/core.json";
import japanese from "@/assets/locales/ja/core.json";
import { readQuestion } from "@/lib/ask/question";
import { authorOf } from "@/lib/importers/note/author";
import { parseQuery } from "@/lib/search/query";
import { CHAT_SITES } from "@/lib/sites/registry";

const authorWith = (name) => authorOf(`Me: Which kiln?\n\n${name}: The electric one.`, new Map());
const factOf = (name) => readQuestion(`What did ${name} say about the kiln?`, Date.now()).fact?.kind;
const asksForReply = (name) => parseQuery(`what did ${name} say about the kiln`).asksForReply;

describe.each(CHAT_SITES.map(({ name }) => name))("%s", (name) => {
  test("is named, in both languages, in the text that the user agrees to", () => {
    expect(english.welcome_recordedText).toContain(name);
    expect(japanese.welcome_recordedText).toContain(name);
  });

  test("labels the replies in a note, which is then not taken for the user's own words", () => {
    expect(authorWith(name), "Add the name to ANSWERER in lib/importers/note/author.ts").toBe("other");
  });

  test("is an AI, and no person, when the user asks what it said", () => {
    expect(asksForReply(name)).toBe(true);
    expect(factOf(name)).not.toBe("speech");
  });
});

test("a name that is no chat site's is a person's", () => {
  expect(authorWith("Marta")).toBe("user");
  expect(asksForReply("Marta")).toBe(false);
  expect(factOf("Marta")).toBe("speech");
});
