import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { LABELS } from "../lib/threads/state/labels";

const FOLDER = path.join(import.meta.dirname, "examples");

export interface Example {
  text: string;
  /** An index into `LABELS`. */
  label: number;
  file: string;
  /** Its place in its file, from 0 to 1. */
  place: number;
}

export function readExamples(): Example[] {
  return readdirSync(FOLDER)
    .sort()
    .flatMap((file) => {
      const lines = readFileSync(path.join(FOLDER, file), "utf8").split("\n");
      return lines.flatMap((line, index) => {
        if (!line.trim()) return [];
        const [name, text] = line.split("\t");
        const label = (LABELS as readonly unknown[]).indexOf(name);
        if (label < 0 || !text) throw new Error(`${file}, line ${index + 1}: expected a label, a tab and a sentence.`);
        return [{ text, label, file, place: index / lines.length }];
      });
    });
}
