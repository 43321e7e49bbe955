import { letters } from "../text/fold";
import { hash } from "../text/hash";

const SEAL_LENGTH = 4;

/** The name in either width, also broken up by marks that a site may drop. */
const NAME = ["bｂ", "aａ", "tｔ", "oｏ", "nｎ"].map((letter) => `\\P{L}{0,20}[${letter}]`).join("");
/** What a site that draws a prompt as Markdown may turn into letters, or into nothing: an entity, a tag, a link. */
const MARKUP = String.raw`[\P{L}bato]{0,20}(?:&[#\w]{1,30};|<|\]\()`;
/** A marker's quotation mark, as it stands or as an entity. */
const MARKER_START = new RegExp(`(?:«|&laquo;|&#0{0,7}171;|&#x0{0,6}ab;)(?=${NAME}|${MARKUP})`, "giu");

/** Without this quotation mark, captured text can't spell a marker. */
const withoutMarkers = (body: string): string => body.replace(MARKER_START, "‹");

const sealOf = (body: string): string => hash([letters(body)], SEAL_LENGTH);

/**
 * Puts a packet between its opening and closing lines. They use no Markdown punctuation, so that they come back from
 * a site unchanged. They name the thread, so that the chat that receives the packet can join it, and the closing
 * line has a seal of the text, by which an untouched packet is told from one that the user has edited.
 */
export function wrap(thread: string, body: string): string {
  const safe = withoutMarkers(body);
  return `«Baton packet ${thread} begins»\n${safe}\n«Baton packet ${thread} ends ${sealOf(safe)}»`;
}

/** Marks a command's output, so that it is not captured again. It carries no thread, and Baton never takes it back. */
export const wrapOutput = (body: string): string =>
  `«Baton output begins»\n${withoutMarkers(body)}\n«Baton output ends»`;

const OUTPUT_MARKER = /«\s?Baton\s{1,3}(output)\s{1,3}(begins|ends)\s?»/g;
const MARKER = /«\s?Baton\s{1,3}packet\s{1,3}([a-z0-9]{1,40})\s{1,3}(begins|ends)(?:\s{1,3}([a-z0-9]{1,12}))?\s?»/g;
/** Between its two markers a packet has only headings that end in a colon, bullets, quotations and blank lines. */
const BODY_LINE = /^\s*(?:$|\\?[-*>]|.{1,60}[:：]\s*$)/;

/** Where the packets in a text are, with one that lost a marker to the user's editing or the site's cutting. */
function spans(text: string, pattern: RegExp): { start: number; end: number; thread: string }[] {
  const markers = [...text.matchAll(pattern)];
  const found: { start: number; end: number; thread: string }[] = [];
  for (let index = 0; index < markers.length; index++) {
    const [marker, next] = [markers[index], markers[index + 1]];
    if (!marker) continue;
    const thread = marker[1] ?? "";
    const after = marker.index + marker[0].length;
    if (marker[2] === "ends") {
      const lines = text.slice(found.at(-1)?.end ?? 0, marker.index).split("\n");
      const body = lines.slice(lines.findLastIndex((line) => !BODY_LINE.test(line)) + 1);
      found.push({ start: marker.index - body.join("\n").length, end: after, thread });
    } else if (next?.[2] === "ends" && next[1] === thread) {
      found.push({ start: marker.index, end: next.index + next[0].length, thread });
      index++;
    } else {
      const lines = text.slice(after, next?.index).split("\n");
      const firstOwn = lines.findIndex((line) => !BODY_LINE.test(line));
      const body = firstOwn < 0 ? lines : lines.slice(0, firstOwn);
      found.push({ start: marker.index, end: after + body.join("\n").length, thread });
    }
  }
  return found;
}

/** A text without the packets and outputs in it, and the thread of the last packet. */
export const unwrap = (text: string): { text: string; carried?: string } =>
  without(MARKER, without(OUTPUT_MARKER, text).text);

function without(pattern: RegExp, text: string): { text: string; carried?: string } {
  const packets = text.includes("«") ? spans(text, pattern) : [];
  if (!packets.length) return { text };
  const parts = packets.map((packet, index) => text.slice(packets[index - 1]?.end ?? 0, packet.start));
  parts.push(text.slice(packets.at(-1)?.end));
  const own = parts.map((part) => part.trim()).filter(Boolean);
  return { text: own.join("\n\n"), carried: packets.at(-1)?.thread };
}

/** Whether a text is one packet, as Baton wrote it, and nothing else. */
export function isUntouchedPacket(text: string): boolean {
  const trimmed = text.trim();
  const [opening, closing, ...more] = trimmed.matchAll(MARKER);
  if (opening?.index !== 0 || !closing || more.length || !trimmed.endsWith(closing[0])) return false;
  return closing[3] === sealOf(trimmed.slice(opening[0].length, closing.index));
}

/** The first packet in a text that still has both its markers. */
export function findPacket(text: string): { start: number; end: number; thread: string } | undefined {
  const [opening, closing] = text.matchAll(MARKER);
  if (opening?.[2] !== "begins" || closing?.[2] !== "ends") return undefined;
  return { start: opening.index, end: closing.index + closing[0].length, thread: opening[1] ?? "" };
}
