import { sha256 } from "@noble/hashes/sha2.js";
import { type BinaryObject, MAX_TEXT_LENGTH } from "../../events/event";
import type { Observation, Sighting } from "../../events/observation";
import { redact } from "../../events/redact";
import type { ReportKind } from "../../events/report";
import type { Clipping } from "../../sites/clip";
import { clip, oneLine } from "../../text/fold";
import { hash } from "../../text/hash";
import { proseLines } from "../../text/sentences";
import { db } from "../database";
import { intake } from "./intake";

/** An event holds this much of an article. The whole of a longer one is a binary object. */
const LINES_IN_EVENT = 80;
const EXCERPT_BYTES = 2000;
export const LARGEST_FILE_MB = 100;
const TRACKING = /^(?:utm_\w+|fbclid|gclid|mc_[ce]id)$/;

/** `forgotten`: the user has forgotten this page, which outranks saving it. */
export type Outcome = "added" | "known" | "forgotten";

type Kept = Pick<Sighting, "kind" | "actor" | "text" | "link" | "carried">;

async function keep(
  place: Pick<Observation, "source" | "container" | "title" | "url">,
  id: string,
  kept: Kept,
  object?: BinaryObject,
): Promise<Outcome> {
  const time = { at: Date.now(), timing: "witnessed" } as const;
  const sighting: Sighting = {
    ...kept,
    text: clip(kept.text, MAX_TEXT_LENGTH),
    ids: [id],
    idIsSure: true,
    time,
    parent: "previous",
    object: object?.id,
  };
  const { added, withheld } = await intake([
    { ...place, origin: "page", sightings: [sighting], objects: object && [object] },
  ]);
  return added ? "added" : withheld ? "forgotten" : "known";
}

function placeOf({ url, title }: Clipping): Pick<Observation, "source" | "container" | "title" | "url"> {
  const address = new URL(url);
  // A fragment that holds a path is the page itself, in a single-page app.
  if (!/^#!?\//.test(address.hash)) address.hash = "";
  [address.username, address.password] = ["", ""];
  for (const name of [...address.searchParams.keys()]) if (TRACKING.test(name)) address.searchParams.delete(name);
  const clean = redact(address.href);
  return { source: "web", container: clean, title: title || address.host, url: clean };
}

/** The first lines of some Markdown, with a code block that the cut falls in closed. */
function opening(lines: string[]): string {
  const kept = lines.slice(0, LINES_IN_EVENT).join("\n");
  const isInCode = proseLines(`${kept}\n.`).at(-1) === "";
  const fence = isInCode ? kept.match(/^[ \t]*(?:`{3,}|~{3,})/gm)?.at(-1) : undefined;
  return `${kept}${fence ? `\n${fence}` : ""}\n\n…`;
}

export function keepArticle(clipping: Clipping): Promise<Outcome> {
  const [place, text] = [placeOf(clipping), redact(clipping.text)];
  const id = hash([place.container, text], 16);
  const lines = text.split("\n");
  if (lines.length <= LINES_IN_EVENT) return keep(place, id, { kind: "article", actor: "other", text });
  const name = `${clip(redact(place.title ?? ""), 80)}.md`;
  const object = { id, name, at: Date.now(), data: new Blob([`${text}\n`], { type: "text/markdown" }) };
  return keep(place, id, { kind: "article", actor: "other", text: opening(lines) }, object);
}

export function keepSelection(clipping: Clipping): Promise<Outcome> {
  const [place, text] = [placeOf(clipping), redact(clipping.text)];
  // A text fragment scrolls the page to the words, where they are plain enough to be found again.
  const start = /^[\p{L}\p{N} ,']{12,40}(?=[\s.,。、]|$)/u.exec(text)?.[0].trim();
  const link =
    start && !place.container.includes("#") ? `${place.url}#:~:text=${encodeURIComponent(start)}` : undefined;
  return keep(place, hash([place.container, "selection", text], 16), { kind: "selection", actor: "other", text, link });
}

/** Without a thread, a note is placed like any other event. */
export function keepNote(text: string, thread?: string, id: string = crypto.randomUUID()): Promise<Outcome> {
  return keep({ source: "note", container: id }, id, {
    kind: "note",
    actor: "user",
    text: text.trim(),
    carried: thread,
  });
}

interface Report extends Pick<Kept, "text" | "carried"> {
  source: string;
  container: string;
  id: string;
  kind: ReportKind;
}

/** An agent's own account of its work. */
export const keepReport = ({ source, container, id, ...report }: Report): Promise<Outcome> =>
  keep({ source, container }, id, { ...report, actor: "assistant" });

/** The start of a text file, quoted, since its words are not the user's statements. Nothing for any other file. */
function excerptOf(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes.subarray(0, 2 * EXCERPT_BYTES), { stream: true });
  if (text.includes("\0") || text.includes("\uFFFD") || text.startsWith("%PDF")) return "";
  // Redacted before it is cut and quoted, which would hide a key from the patterns.
  return clip(redact(text).trim(), EXCERPT_BYTES)
    .replace(/\r\n?/g, "\n")
    .replace(/^(?=.)/gm, "> ");
}

/** The file is kept exactly as it is. The same file attached to the same thread again adds nothing. */
export async function keepFile(file: File, thread: string): Promise<Outcome> {
  if (file.size > LARGEST_FILE_MB * 1e6) throw new RangeError(`${file.name} is larger than ${LARGEST_FILE_MB} MB.`);
  // A copy, since the file itself only points at the disk.
  const bytes = new Uint8Array(await file.arrayBuffer());
  const name = oneLine(redact(file.name));
  const id = hash([thread, name, sha256(bytes).join()], 16);
  const object = {
    id,
    name,
    at: Date.now(),
    data: new Blob([bytes], { type: file.type || "application/octet-stream" }),
  };
  const text = `[Attachment: ${name}]\n\n${excerptOf(bytes)}`.trim();
  // The container is new each time, so that a file that was forgotten can be attached again.
  if (await db.objects.get(id)) return "known";
  return keep(
    { source: "file", container: crypto.randomUUID(), title: name },
    id,
    { kind: "file", actor: "user", text, carried: thread },
    object,
  );
}
