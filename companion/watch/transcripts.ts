import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import type { Observation } from "../../lib/events/observation";
import { type Bytes, type Entry, PIECE_BYTES } from "../../lib/importers/files/entry";
import { whyUnopened } from "../../lib/importers/files/unopened";
import { identify } from "../../lib/importers/identify";
import { headOf, inputOf } from "../../lib/importers/input";
import { TRANSCRIPTS } from "../../lib/importers/registry";
import { hash } from "../../lib/text/hash";
import { repositoryAround } from "../git";
import type { Walked } from "../walk";
import type { TranscriptMark } from "./ledger";

export const mayBeTranscript = ({ path }: Walked): boolean =>
  /\.(?:jsonl|txt|md)$/i.test(path) && whyUnopened(path, false) === undefined;

export const stampOf = ({ stats }: Walked): string => `${stats.size} ${stats.mtimeMs}`;

/** The file as long as it was when it was found, though the agent may be adding to it. */
const entryOf = ({ file, path, stats: { size, mtimeMs } }: Walked): Entry => ({
  path,
  size,
  modifiedAt: mtimeMs,
  async *bytes() {
    if (size) yield* createReadStream(file, { end: size - 1, highWaterMark: PIECE_BYTES }) as AsyncIterable<Bytes>;
  },
});

/** Claude Code names the working directory in each record, and Codex in its first. */
function workingFolderIn(glimpse: readonly unknown[]): string | undefined {
  const records = glimpse as ({ cwd?: unknown; payload?: { cwd?: unknown } } | null)[];
  return records.map((record) => record?.cwd ?? record?.payload?.cwd).find((cwd) => typeof cwd === "string");
}

/**
 * An undated message would count as older than all others. Its prompt is dated by when the file first had it.
 * Its place alone does not tell which prompt it is, since a rewind can write another there.
 */
function dated(observation: Observation, dates: Record<string, number>, writtenAt: number): Observation {
  const sightings = observation.sightings.map((sighting, index) => {
    if (sighting.time || sighting.actor !== "user") return sighting;
    const prompt = hash([index, sighting.text], 8);
    const at = dates[prompt] ?? writtenAt;
    dates[prompt] = at;
    return { ...sighting, time: { at, timing: "estimated" as const } };
  });
  return { ...observation, sightings };
}

/**
 * What a transcript says, read whole by the importer that a dropped file gets, and nothing if that is unchanged.
 * A torn last line and a session with no reply yet are passed over: both are whole the next time.
 */
export async function readTranscript(
  walked: Walked,
  before: TranscriptMark | undefined,
): Promise<{ mark: TranscriptMark; found: Observation[] }> {
  const entry = entryOf(walked);
  const start = await headOf(entry);
  const input = await inputOf(entry, start, async () => undefined);
  const format = identify(input);
  if (typeof format === "string" || !TRANSCRIPTS.has(format))
    return { mark: { ...before, stamp: stampOf(walked) }, found: [] };

  const [dates, said] = [{ ...before?.dates }, [] as Observation[]];
  for await (const finding of format.read(input))
    if (!("cause" in finding)) said.push(dated(finding, dates, Math.floor(entry.modifiedAt)));
  const digest = createHash("sha256").update(JSON.stringify(said)).digest("base64url").slice(0, 20);
  const mark = { stamp: stampOf(walked), digest, dates: Object.keys(dates).length ? dates : undefined };
  if (digest === before?.digest) return { mark, found: [] };

  const folder = said.some(({ url }) => !url) ? workingFolderIn(input.glimpse) : undefined;
  const page = folder && (await repositoryAround(folder))?.page;
  return { mark, found: said.map((one) => ({ ...one, url: one.url ?? page })) };
}
