import * as z from "../../../events/zod";
import { oneLine } from "../../../text/fold";
import { parseJson } from "../../../text/json";
import { videoAt } from "./address";
import { secondsOf } from "./clock";
import { CHAPTER, textIn } from "./layouts";
import type { Stretch } from "./stretches";
import { valuesUnder } from "./values-under";

export interface Chapter {
  start: number;
  title: string;
}

/** The site's own rule for a description: this many timestamps, the first at 0:00. */
const FEWEST_CHAPTERS = 3;

const TIME_FIRST =
  /^[^\p{L}\p{N}]*(?<time>\d+(?::\d\d){1,2})(?:\s*[-–~]\s*\d+(?::\d\d){1,2})?[\])\s:|–—-]{0,40}(?<title>.+)$/u;
const TIME_LAST = /^(?<title>.+?)[\s:|([–—-]{1,40}(?<time>\d+(?::\d\d){1,2})[\])]?$/;
const INITIAL_DATA = /^\s*(?:var ytInitialData|window\["ytInitialData"\])\s*=\s*(?=\{)/;

const InitialData = z.object({ currentVideoEndpoint: z.object({ watchEndpoint: z.object({ videoId: z.string() }) }) });
const ChapterData = z.object({ title: z.object({ simpleText: z.string() }), timeRangeStartMillis: z.number() });

/** The page lists each chapter up to three times. */
function distinct(rows: readonly Partial<Chapter>[]): Chapter[] {
  const byStart = new Map<number, Chapter>();
  for (const { start, title } of rows)
    if (start !== undefined && title && !byStart.has(start)) byStart.set(start, { start, title: oneLine(title) });
  return [...byStart.values()].sort((a, b) => a.start - b.start);
}

export function chapterOnLine(line: string): Chapter | undefined {
  const text = oneLine(line);
  const { time = "", title = "" } = (TIME_FIRST.exec(text) ?? TIME_LAST.exec(text))?.groups ?? {};
  const start = secondsOf(time);
  return start === undefined ? undefined : { start, title };
}

export function chaptersInDescription(description: string): Chapter[] {
  const chapters = distinct(description.split("\n").flatMap((line) => chapterOnLine(line) ?? []));
  return chapters.length >= FEWEST_CHAPTERS && chapters[0]?.start === 0 ? chapters : [];
}

/** After a soft navigation, the inline data is still that of the first page. */
export function chaptersInScript(script: string, id: string): Chapter[] {
  const opening = INITIAL_DATA.exec(script)?.[0];
  if (!opening || !script.includes(id)) return [];
  const data = parseJson(script.slice(opening.length, script.lastIndexOf("}") + 1));
  if (InitialData.safeParse(data).data?.currentVideoEndpoint.watchEndpoint.videoId !== id) return [];
  return distinct(
    valuesUnder(data, "chapterRenderer")
      .flatMap((value) => ChapterData.safeParse(value).data ?? [])
      .map(({ title, timeRangeStartMillis }) => ({
        start: Math.floor(timeRangeStartMillis / 1000),
        title: title.simpleText,
      })),
  );
}

/** Rows of the video before can linger. Each row links to its own video. */
const chaptersInRows = (page: Element, id: string): Chapter[] =>
  distinct(
    [...page.querySelectorAll(CHAPTER.row)]
      .filter((row) => videoAt(row.querySelector("a[href]")?.getAttribute("href") ?? "")?.id === id)
      .map((row) => ({ start: secondsOf(textIn(row, CHAPTER.time) ?? ""), title: textIn(row, CHAPTER.title) })),
  );

/** The fullest list, since a carousel draws only its first few rows. */
export const readChapters = (page: Element, id: string, description: string): Chapter[] =>
  [
    chaptersInRows(page, id),
    ...[...document.querySelectorAll("script:not([src])")].map(({ textContent }) =>
      chaptersInScript(textContent ?? "", id),
    ),
    chaptersInDescription(description),
  ].reduce((fullest, chapters) => (chapters.length > fullest.length ? chapters : fullest));

export const chaptersDuring = (chapters: readonly Chapter[], { from, to }: Stretch): Chapter[] =>
  chapters.filter(({ start }, index) => start < to && (chapters[index + 1]?.start ?? to) > from);
