import * as z from "../../../events/zod";
import { oneLine } from "../../../text/fold";
import { secondsOf } from "./clock";
import type { Stretch } from "./stretches";
import { valuesUnder } from "./values-under";

/** One line of a transcript. */
export interface Cue {
  start: number;
  text: string;
}

/** Panels give no end times. A longer wait for the next cue is taken to be silence. */
const LONGEST_CUE_SECONDS = 8;

const Captions = z.object({ events: z.array(z.unknown()) });
const Caption = z.object({ tStartMs: z.number(), segs: z.array(z.object({ utf8: z.optional(z.string()) })) });
const Segment = z.object({ timestamp: z.string(), simpleText: z.string() });
const ClassicSegment = z.object({
  startMs: z.string(),
  snippet: z.object({ runs: z.array(z.object({ text: z.string() })) }),
});

/** In whole seconds and on one line, so that a cue is the same whichever source it came from. */
export const tidyCues = (rows: readonly Partial<Cue>[]): Cue[] =>
  rows
    .map(({ start = Number.NaN, text = "" }) => ({ start: Math.floor(start), text: oneLine(text) }))
    .filter(({ start, text }) => start >= 0 && text)
    .sort((a, b) => a.start - b.start);

/** From the `json3` format of `/api/timedtext`. */
export const cuesInCaptions = (reply: unknown): Cue[] =>
  tidyCues(
    (Captions.safeParse(reply).data?.events ?? [])
      .flatMap((event) => Caption.safeParse(event).data ?? [])
      .map(({ tStartMs, segs }) => ({ start: tStartMs / 1000, text: segs.map(({ utf8 }) => utf8).join("") })),
  );

/** From the data of a transcript panel, in either design. */
export function cuesInPanelData(reply: unknown): Cue[] {
  const modern = valuesUnder(reply, "transcriptSegmentViewModel")
    .flatMap((value) => Segment.safeParse(value).data ?? [])
    .map(({ timestamp, simpleText }) => ({ start: secondsOf(timestamp), text: simpleText }));
  if (modern.length) return tidyCues(modern);
  return tidyCues(
    valuesUnder(reply, "transcriptSegmentRenderer")
      .flatMap((value) => ClassicSegment.safeParse(value).data ?? [])
      .map(({ startMs, snippet }) => ({
        start: Number(startMs) / 1000,
        text: snippet.runs.map(({ text }) => text).join(""),
      })),
  );
}

/** A cue goes whole to the stretch that holds its middle, so stretches that meet neither share nor lose one. */
export const cuesDuring = (cues: readonly Cue[], { from, to }: Stretch): Cue[] =>
  cues.filter(({ start }, index) => {
    const middle = start + Math.min((cues[index + 1]?.start ?? start) - start, LONGEST_CUE_SECONDS) / 2;
    return middle >= from && middle < to;
  });
