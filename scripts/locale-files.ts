import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

const FOLDER = "assets/locales";

/** A language's texts by name, from its flat catalogues: one for each part of the interface. */
export const textsOf = (language: string): [string, string][] =>
  readdirSync(path.join(FOLDER, language)).flatMap((file) =>
    Object.entries<string>(JSON.parse(readFileSync(path.join(FOLDER, language, file), "utf8"))),
  );

/** Each language in the browser's `_locales` format. */
export const localeFiles = (): { relativeDest: string; contents: string }[] =>
  readdirSync(FOLDER).map((language) => ({
    relativeDest: `_locales/${language}/messages.json`,
    contents: JSON.stringify(Object.fromEntries(textsOf(language).map(([key, message]) => [key, { message }]))),
  }));
