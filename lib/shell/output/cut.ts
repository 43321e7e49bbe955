import type { ShellResult } from "../options";

const encoder = new TextEncoder();
/** A UTF-16 unit never takes more in UTF-8. */
const MOST_BYTES_A_UNIT = 3;

/** The longest start of a text that fits, in whole characters. */
function fitting(text: string, room: number): { text: string; bytes: number } {
  const buffer = new Uint8Array(Math.max(0, Math.min(Math.floor(room), text.length * MOST_BYTES_A_UNIT)));
  const { read, written } = encoder.encodeInto(text, buffer);
  return { text: text.slice(0, read), bytes: written };
}

export function sizeInWords(bytes: number): string {
  if (bytes % 2 ** 20 === 0) return `${bytes / 2 ** 20} MiB`;
  return bytes % 2 ** 10 === 0 ? `${bytes / 2 ** 10} KiB` : `${bytes} bytes`;
}

const withNotice = (stderr: string, notice: string): string =>
  stderr + (notice && stderr && !stderr.endsWith("\n") ? "\n" : "") + notice;

/** Fits both streams and the shell's own notice into the limit. The notices are never cut. */
export function cut(result: ShellResult, limit: number, notice: string): ShellResult {
  const sizeOf = (text: string): number => fitting(text, Number.POSITIVE_INFINITY).bytes;
  const whole = withNotice(result.stderr, notice);
  const isSmall = (result.stdout.length + whole.length) * MOST_BYTES_A_UNIT <= limit;
  if (isSmall || fitting(result.stdout + whole, limit).text.length === result.stdout.length + whole.length)
    return { ...result, stderr: whole };

  const notices = `wesh: output cut at ${sizeInWords(limit)}; narrow it with grep, head or tail\n${notice}`;
  const room = limit - sizeOf(notices) - "\n".length;
  // Errors explain the rest, so a flood on stdout leaves them a quarter.
  const stdout = fitting(result.stdout, room - fitting(result.stderr, room / 4).bytes);
  const stderr = fitting(result.stderr, room - stdout.bytes);
  return { ...result, stdout: stdout.text, stderr: withNotice(stderr.text, notices) };
}
