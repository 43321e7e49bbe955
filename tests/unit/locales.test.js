import { expect, test } from "vitest";
import en from "@/assets/locales/en.json";
import ja from "@/assets/locales/ja.json";

const placeholders = (catalogue) =>
  Object.fromEntries(Object.entries(catalogue).map(([key, text]) => [key, (text.match(/\$\d/g) ?? []).sort()]));

test("English and Japanese have the same texts, with the same placeholders", () => {
  expect(placeholders(ja)).toEqual(placeholders(en));
});

test.each([
  ["English", en],
  ["Japanese", ja],
])("%s is a catalogue that the browser accepts", (_, catalogue) => {
  const keys = Object.keys(catalogue);
  expect(keys.filter((key) => !/^\w+$/.test(key) || !catalogue[key].trim())).toEqual([]);
  // The browser ignores the case of a key, and its store allows a description of 132 characters.
  expect(new Set(keys.map((key) => key.toLowerCase())).size).toBe(keys.length);
  expect(catalogue.description.length).toBeLessThanOrEqual(132);
});
