import { expect, test } from "vitest";
import { textsOf } from "@/scripts/locale-files";

const placeholders = (language) =>
  Object.fromEntries(textsOf(language).map(([key, text]) => [key, (text.match(/\$\d/g) ?? []).sort()]));

test("English and Japanese have the same texts, with the same placeholders", () => {
  expect(placeholders("ja")).toEqual(placeholders("en"));
});

test.each(["en", "ja"])("%s is a catalogue that the browser accepts", (language) => {
  const texts = textsOf(language);
  expect(texts.filter(([key, text]) => !/^\w+$/.test(key) || !text.trim())).toEqual([]);
  // The browser ignores the case of a key, and its store allows a description of 132 characters.
  expect(new Set(texts.map(([key]) => key.toLowerCase())).size).toBe(texts.length);
  expect(Object.fromEntries(texts).description.length).toBeLessThanOrEqual(132);
});
