import { MAX_TEXT_LENGTH } from "../../events/event";
import type { Observation, Sighting } from "../../events/observation";
import { letters } from "../../text/fold";
import { hash } from "../../text/hash";
import { because } from "../causes";
import type { Refusal } from "../format";
import { type Row, sittings } from "../logs/sittings";
import { promptIn, usualLabel } from "./titles";

/** Rows without a chat's id are taken for one chat until a pause this long. */
const PAUSE_MS = 30 * 60_000;
/** So many rows show how a file's language begins a prompt. */
const SAMPLE = 50;
const CHAT_ADDRESS =
  /^https:\/\/(?:gemini|bard)\.google\.com\/(?:u\/\d+\/)?(?:app(?:\/c)?|chat|gem\/[^/]+)\/(?:c_)?([\w-]{6,64})(?:[/?#]|$)/;

/** A row of Gemini's activity, from either form of Takeout. */
interface Activity {
  where: string;
  title: string;
  time: NonNullable<Sighting["time"]>;
  /** In Markdown, the one that was shown first. */
  replies: string[];
  files: string[];
  /** Among which may be its chat's. */
  addresses: string[];
}

type Turn = Row & Pick<Activity, "time" | "replies"> & { prompt: string };

/** The name survives translation. Chrome's history has a site's host in its place. */
export const isGemini = (product: string): boolean => /(?<![a-z.])(?:gemini|bard)(?![a-z.])/i.test(product);

/** Stands for a row of another product. */
export const FOREIGN = "foreign";
export type Finding = Activity | Refusal | typeof FOREIGN;

/** Parsing refuses markup that is nested too deep, and converting, which is recursive, may overflow the stack. */
export function unlessTooDeep(where: string, read: () => Finding): Finding {
  try {
    return read();
  } catch (error) {
    if (error instanceof RangeError) return { where, cause: because("markupTooDeep") };
    throw error;
  }
}

async function* withLabel(findings: AsyncIterable<Finding>): AsyncGenerator<[Finding, string | undefined]> {
  const labelOf = (sample: Finding[]): string | undefined =>
    usualLabel(sample.flatMap((row) => (row !== FOREIGN && "title" in row && row.replies.length ? [row.title] : [])));
  const sample: Finding[] = [];
  let known: { label: string | undefined } | undefined;
  for await (const finding of findings) {
    if (sample.push(finding) === SAMPLE) known = { label: labelOf(sample) };
    if (known) for (const row of sample.splice(0)) yield [row, known.label];
  }
  const label = labelOf(sample);
  for (const row of sample) yield [row, label];
}

async function* turns(findings: AsyncIterable<Finding>): AsyncGenerator<Turn | Refusal> {
  let others = 0;
  for await (const [row, label] of withLabel(findings)) {
    if (row !== FOREIGN && "cause" in row) {
      yield row;
      continue;
    }
    const words = row === FOREIGN ? undefined : promptIn(row.title, row.replies.length > 0, label);
    if (row === FOREIGN || words === undefined) {
      others++;
      continue;
    }
    const { where, time, replies, files, addresses } = row;
    const prompt = [words, ...files.map((name) => `[Attachment: ${name}]`)].filter(Boolean).join("\n\n");
    const lengths = [prompt, ...replies].map((text) => text.length);
    const group = addresses.map((address) => CHAT_ADDRESS.exec(address)?.[1]).find(Boolean) ?? "";
    const characters = lengths.reduce((sum, length) => sum + length);
    if (lengths.some((length) => length > MAX_TEXT_LENGTH)) yield { where, cause: because("messageTooLong") };
    else if (!characters) others++;
    else
      yield {
        group,
        pause: group ? Number.POSITIVE_INFINITY : PAUSE_MS,
        at: time.at,
        characters,
        time,
        prompt,
        replies,
      };
  }
  if (others)
    yield {
      where: others === 1 ? "1 row" : `${others.toLocaleString("en")} rows`,
      cause: because("notPrompt"),
    };
}

function observe(sitting: Turn[]): Observation {
  const sightings: Sighting[] = [];
  const add = (actor: Sighting["actor"], text: string, after: number, time?: Sighting["time"]): number =>
    sightings.push({
      ids: [],
      idIsSure: false,
      kind: "message",
      actor,
      text,
      time,
      parent: after < 0 ? "previous" : after,
    });
  for (const { prompt, replies, time } of sitting) {
    if (prompt) add("user", prompt, sightings.length - 1, time);
    const asked = sightings.length - 1;
    // The reply that was shown goes last, since the chat goes on from there.
    for (const reply of [...new Set(replies)].reverse()) add("assistant", reply, asked, prompt ? undefined : time);
  }
  const [{ group = "", at = 0, prompt = "" } = {}] = sitting;
  const chat = group
    ? { container: group, url: `https://gemini.google.com/app/${group}` }
    : { container: `takeout-${hash([Math.floor(at / 1000), letters(prompt)], 16)}`, isProvisional: true };
  return { origin: "file", source: "gemini", isLoose: true, sightings, ...chat };
}

export const chatsIn = (findings: AsyncIterable<Finding>): AsyncGenerator<Observation | Refusal> =>
  sittings(turns(findings), observe);
