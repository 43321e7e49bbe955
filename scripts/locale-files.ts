import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

const FOLDER = "assets/locales";

/** Turns each flat catalogue into the browser's `_locales` format. */
export function localeFiles(): { relativeDest: string; contents: string }[] {
  return readdirSync(FOLDER).map((file) => {
    const catalogue: Record<string, string> = JSON.parse(readFileSync(path.join(FOLDER, file), "utf8"));
    const messages = Object.entries(catalogue).map(([key, message]) => [key, { message }]);
    return {
      relativeDest: `_locales/${path.basename(file, ".json")}/messages.json`,
      contents: JSON.stringify(Object.fromEntries(messages)),
    };
  });
}
