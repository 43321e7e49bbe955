export const MOST_TEXT_BYTES = 100_000;
const MOST_HEX_BYTES = 1024;
/** An image is shown from a `data:` address, which holds all of it as text. */
export const LARGEST_IMAGE = 16 * 1024 * 1024;

/** The image types that a browser draws, by file extension. */
const IMAGES: Record<string, string> = {
  avif: "image/avif",
  bmp: "image/bmp",
  gif: "image/gif",
  ico: "image/x-icon",
  jpeg: "image/jpeg",
  jpg: "image/jpeg",
  png: "image/png",
  svg: "image/svg+xml",
  webp: "image/webp",
};

/** `shownBytes` is less than the file's size when only its start is shown. */
export type Preview =
  { kind: "image"; type: string } | { kind: "markdown" | "json" | "text" | "bytes"; text: string; shownBytes: number };

/** Eight bytes a line, which fits a narrow panel. */
function hexDump(bytes: Uint8Array): string {
  const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, "0");
  return Array.from({ length: Math.ceil(bytes.length / 8) }, (_, line) => {
    const row = [...bytes.subarray(line * 8, line * 8 + 8)];
    const letters = row.map((byte) => (byte >= 32 && byte < 127 ? String.fromCharCode(byte) : ".")).join("");
    const digits = row.map((byte) => hex(byte, 2)).join(" ");
    return `${hex(line * 8, 4)}  ${digits.padEnd(23)}  ${letters}`;
  }).join("\n");
}

/** `undefined` for what is not UTF-8 text. A character that the cut splits is left out. */
function textOf(bytes: Uint8Array, isCut: boolean): string | undefined {
  try {
    return bytes.includes(0) ? undefined : new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: isCut });
  } catch (error) {
    if (error instanceof TypeError) return undefined;
    throw error;
  }
}

/** How to show a file, by its MIME type, its name and its first bytes. No more of it is read. */
export async function previewOf(name: string, blob: Blob): Promise<Preview> {
  const [extension = "", mime = ""] = [/\.(\w+)$/.exec(name)?.[1]?.toLowerCase(), blob.type.split(";")[0]];
  const image = Object.entries(IMAGES);
  const [, type] = image.find(([, one]) => one === mime) ?? image.find(([one]) => one === extension) ?? [];
  if (type && blob.size <= LARGEST_IMAGE) return { kind: "image", type };

  const start = new Uint8Array(await blob.slice(0, MOST_TEXT_BYTES).arrayBuffer());
  const text = textOf(start, start.length < blob.size);
  if (text === undefined) {
    const shown = start.subarray(0, MOST_HEX_BYTES);
    return { kind: "bytes", text: hexDump(shown), shownBytes: shown.length };
  }
  const isJson = /^(?:jsonl?|ndjson)$/.test(extension) || /[/+-](?:nd)?json$/.test(mime);
  const isMarkdown = /^(?:md|markdown)$/.test(extension) || mime === "text/markdown";
  return { kind: isJson ? "json" : isMarkdown ? "markdown" : "text", text, shownBytes: start.length };
}
