import { LinkError } from "../../lib/link/wire";
import { visible } from "../../lib/text/visible";

/** The last two are those of sysexits.h. */
export const EXIT = { failed: 1, invalid: 2, unreachable: 69, refused: 77 } as const;

/** Captured text must not drive a terminal. A pipe gets it exactly. */
function print(stream: NodeJS.WriteStream, output: string): void {
  if (output) stream.write(stream.isTTY ? visible(output) : output);
}

export const printOut = (output: string): void => print(process.stdout, output);
export const printError = (output: string): void => print(process.stderr, output);
export const printJson = (value: unknown): void => printOut(`${JSON.stringify(value)}\n`);

export const misuse = (message: string): LinkError => new LinkError("invalid", message);

/** A line of progress that the next one replaces. Only a terminal gets it. */
export function showProgress(line = ""): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
}

export const counted = (count: number, thing: string): string =>
  `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
