import type { Expression } from "../../scripts/expressions/find";
import { type Attack, attacksOn } from "./attacks";

/** Tried in turn, so that an exponential expression is caught before a text that it would never finish. */
const LENGTHS = [24, 48, 400, 4000];
/** Most linear expressions read the longest of those in a tenth of this. */
const SUSPECT_MS = 1.5;
/** Four times the text takes a linear expression four times as long, and a quadratic one sixteen. */
export const WORST_GROWTH = 9;
const ENDINGS = ["\0", "a\n\0"];

function wallTime(work: () => void): number {
  const before = performance.now();
  work();
  return performance.now() - before;
}

/** A text on which the expression's time grows faster than the text, if one is found. */
export function slowTextFor({ source, flags }: Expression): Attack | undefined {
  const pattern = new RegExp(source, flags);
  return attacksOn(source, flags).find(({ start, pump }) =>
    ENDINGS.some((ending) => {
      const run = (length: number) => () =>
        (start + pump.repeat(Math.ceil(length / pump.length)) + ending).replace(pattern, "");
      // The wall clock is cheap to read, and only picks the texts whose processor time is then taken.
      const length = LENGTHS.find((one) => wallTime(run(one)) > SUSPECT_MS && leastTime(run(one)) > SUSPECT_MS);
      if (length === undefined) return false;
      return length < 100 || leastTime(run(length * 4)) > WORST_GROWTH * leastTime(run(length));
    }),
  );
}

/** Milliseconds of processor time. */
export function processorTime(since?: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(since);
  return (user + system) / 1000;
}

const leastTime = (work: () => void): number =>
  Math.min(
    ...[0, 1].map(() => {
      const before = process.cpuUsage();
      work();
      return processorTime(before);
    }),
  );
