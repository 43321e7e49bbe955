/** Pipes carry bytes as a string with one character for each. */
export function byteString(bytes: Uint8Array): string {
  const CHUNK = 8192;
  let text = "";
  for (let at = 0; at < bytes.length; at += CHUNK)
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + CHUNK));
  return text;
}

export function bytesIn(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

const [encoder, decoder] = [new TextEncoder(), new TextDecoder("utf-8", { ignoreBOM: true })];

export const encoded = (text: string): string => byteString(encoder.encode(text));

export const decoded = (bytes: string): string => decoder.decode(bytesIn(bytes));

/** Without their ends. */
export function linesOf(text: string, end = "\n"): string[] {
  const lines = text.split(end);
  if (!lines.at(-1)) lines.pop();
  return lines;
}
