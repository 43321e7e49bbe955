import { DIFF } from "./layout";
import { all, textOf } from "./page";
import { listed } from "./prose";

const MOST_FILES = 100;

export function pathsShown(): string[] {
  // A renamed file is shown as `old → new`.
  const named = all(DIFF.fileName).map((name) => textOf(name.querySelector("code") ?? name).replace(/^.*→ ?/, ""));
  const classic = all(DIFF.classicFile).map((file) => file.getAttribute("data-path") ?? "");
  return [...new Set([...named, ...classic])].filter(Boolean);
}

/** Sorted and without line counts, so that the page and its data give the same text. */
export function changedFiles(paths: readonly string[]): string {
  const lines = paths.toSorted().map((path) => `\`${path}\``);
  const more = lines.length > MOST_FILES ? [`and ${lines.length - MOST_FILES} more`] : [];
  return listed("Changed files:", [...lines.slice(0, MOST_FILES), ...more]);
}
