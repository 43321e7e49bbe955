import type { IFileSystem } from "just-bash/browser";

/** Each of `choices` may replace the line from `start` to its end. */
export interface Completion {
  start: number;
  choices: string[];
}

export interface Surroundings {
  fs: IFileSystem;
  cwd: string;
  env: Record<string, string>;
  commands: readonly string[];
}

/** What Tab offers for the part of a line before the caret. */
export const complete = async (line: string, _surroundings: Surroundings): Promise<Completion> => ({
  start: line.length,
  choices: [],
});
