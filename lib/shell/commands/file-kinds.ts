import { bytesIn, linesOf } from "./bytes";

export interface Kind {
  description: string;
  mime: string;
  charset: "binary" | "us-ascii" | "utf-8";
}

export const binary = (description: string, mime: string): Kind => ({ description, mime, charset: "binary" });

const PNG_COLOURS: Record<number, string> = {
  0: " grayscale",
  2: "/color RGB",
  3: " colormap",
  4: " gray+alpha",
  6: "/color RGBA",
};
const LONG_LINE = 300;

function bySignature(bytes: string): Kind | undefined {
  const head = new DataView(bytesIn(bytes.slice(0, 32).padEnd(32, "\0")).buffer);
  if (bytes.startsWith("\x89PNG\r\n")) {
    const [size, depth] = [
      `${head.getUint32(16)} x ${head.getUint32(20)}`,
      `${head.getUint8(24)}-bit${PNG_COLOURS[head.getUint8(25)] ?? ""}`,
    ];
    return binary(`PNG image data, ${size}, ${depth}, ${head.getUint8(28) ? "" : "non-"}interlaced`, "image/png");
  }
  if (/^GIF8[79]a/.test(bytes))
    return binary(
      `GIF image data, version ${bytes.slice(3, 6)}, ${head.getUint16(6, true)} x ${head.getUint16(8, true)}`,
      "image/gif",
    );
  if (bytes.startsWith("\xff\xd8\xff")) return binary("JPEG image data", "image/jpeg");
  if (/^RIFF.{4}WEBP/s.test(bytes)) return binary("RIFF (little-endian) data, Web/P image", "image/webp");
  if (bytes.startsWith("%PDF-")) return binary(`PDF document, version ${bytes.slice(5, 8)}`, "application/pdf");
  if (bytes.startsWith("PK\x03\x04")) return binary("Zip archive data", "application/zip");
  if (bytes.startsWith("\x1f\x8b")) return binary("gzip compressed data", "application/gzip");
  return undefined;
}

function isJson(text: string): boolean {
  try {
    return /^\s*[[{]/.test(text) && Boolean(JSON.parse(text));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return false;
  }
}

function asText(bytes: string): string | undefined {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytesIn(bytes));
    // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the controls that libmagic takes for data
    return /[\0-\x06\x0e-\x19\x1c-\x1f\x7f]/.test(text) ? undefined : text;
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    return undefined;
  }
}

/** What a file holds, in libmagic's words, for text, JSON and the usual attachments. */
export function kindOf(bytes: string): Kind {
  if (!bytes) return binary("empty", "inode/x-empty");
  if (bytes.length === 1) return binary("very short file (no magic)", "application/octet-stream");
  const [signed, text] = [bySignature(bytes), asText(bytes)];
  if (signed || text === undefined) return signed ?? binary("data", "application/octet-stream");
  const [lines, charset] = [linesOf(text), text.length === bytes.length ? ("us-ascii" as const) : ("utf-8" as const)];
  if (isJson(text)) return { description: "JSON text data", mime: "application/json", charset };
  if (lines.slice(0, 2).every(isJson))
    return { description: "New Line Delimited JSON text data", mime: "application/x-ndjson", charset };
  const longest = lines.reduce((most, line) => (line.length > most ? Math.max(most, [...line].length) : most), 0);
  const notes = [
    charset === "utf-8" ? "Unicode text, UTF-8 text" : "ASCII text",
    longest > LONG_LINE && `with very long lines (${longest})`,
    text.includes("\r\n") ? "with CRLF line terminators" : !text.includes("\n") && "with no line terminators",
    text.includes("\x1b") && "with escape sequences",
  ];
  return { description: notes.filter(Boolean).join(", "), mime: "text/plain", charset };
}
