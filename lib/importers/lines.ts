import { because } from "./causes";
import type { Input, Refusal } from "./format";
import { LIMITS } from "./limits";

export interface Line {
  /** From 1. */
  number: number;
  text: string;
}

/** A file's lines, without their endings. One that is too long to hold is refused, and the rest follow. */
export async function* lines(input: Input): AsyncGenerator<Line | Refusal> {
  let [rest, number, isTooLong] = ["", 1, false];
  for await (const piece of input.text()) {
    const parts = piece.split("\n");
    const unfinished = parts.pop() ?? "";
    for (const part of parts) {
      if (!isTooLong) yield { number, text: rest + part };
      [rest, number, isTooLong] = ["", number + 1, false];
    }
    if (!isTooLong) rest += unfinished;
    if (rest.length > LIMITS.recordCharacters) {
      [rest, isTooLong] = ["", true];
      yield { where: `line ${number}`, cause: because("tooLong") };
    }
  }
  if (rest) yield { number, text: rest };
}
