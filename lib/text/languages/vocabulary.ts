export interface Vocabulary {
  /** Grammar and filler: never indexed, searched for or counted. */
  stopWords: string[];
  /** Words that turn up whatever the subject is. They count, but for little. */
  commonWords: string[];
}

export const wordList = (text: string): string[] => text.trim().split(/\s+/);
