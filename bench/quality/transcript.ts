import { groupBy } from "../../lib/events/group-by";
import { sourceName } from "../../lib/sites/registry";
import { clip, oneLine } from "../../lib/text/fold";
import type { CaseEvent } from "./cases";
import { type Context, countTokens, piecesOf } from "./context";

const SPEAKERS = { user: "Me", assistant: "AI", other: "Someone else" };
const LONGEST_TITLE = 60;
const DAY_MS = 86_400_000;
/** The latest turns may begin in the middle of a message, to within this many tokens. */
const TURN_CHUNK_TOKENS = 30;

export interface Chunk {
  event: CaseEvent;
  text: string;
  /** Its place among all the chunks of the history, which are in time order. */
  place: number;
  tokens: number;
}

export interface Layout {
  /** The best first, the oldest first, or chat by chat. */
  order: "rank" | "time" | "chat";
  showsTitles: boolean;
}

const PLAIN: Layout = { order: "time", showsTitles: true };

export const speakerOf = ({ actor, kind }: CaseEvent): string =>
  kind === "message" ? SPEAKERS[actor] : `${SPEAKERS[actor]}, ${kind}`;

/** A sentence that is longer than a chunk is halved, at a space where it has one. */
function within(text: string, tokens: number): string[] {
  const characters = [...text];
  if (countTokens(text) <= tokens || characters.length < 2) return [text];
  const half = Math.floor(characters.length / 2);
  const cut = characters.lastIndexOf(" ", half - 1) + 1;
  const at = cut > half / 2 ? cut : half;
  return [characters.slice(0, at), characters.slice(at)].flatMap((part) => within(part.join(""), tokens));
}

/** Cuts each event between sentences, into chunks of at most `tokens`. */
export function chunksOf(events: readonly CaseEvent[], tokens: number): Chunk[] {
  const chunks: Pick<Chunk, "event" | "text">[] = [];
  for (const event of events)
    for (const text of piecesOf(event.text.trim()).flatMap((piece) => within(piece, tokens))) {
      const last = chunks.at(-1);
      if (last?.event === event && countTokens(last.text + text) <= tokens) last.text += text;
      else chunks.push({ event, text });
    }
  return chunks.map((chunk, place) => ({ ...chunk, place, tokens: countTokens(chunk.text) }));
}

const dayOf = ({ at }: CaseEvent): number => Math.floor(at / DAY_MS);

function headingOf(event: CaseEvent, { showsTitles }: Layout): string {
  const [, day, month, , clock = ""] = new Date(event.at).toUTCString().split(" ");
  const time = `${Number(day)} ${month} ${clock.slice(0, -3)}`;
  const title = showsTitles && event.title ? ` ${clip(oneLine(event.title), LONGEST_TITLE)}` : "";
  return `[${sourceName(event.source)}, ${time}]${title}`;
}

/** So that a key such as "30" is not found in a heading's time. */
export const withoutTimes = (text: string): string => text.replace(/, \d+ \w{3} \d\d:\d\d\]/g, "]");

function arranged(chunks: readonly Chunk[], { order }: Layout): readonly Chunk[] {
  if (order === "rank") return chunks;
  const byTime = chunks.toSorted((a, b) => a.place - b.place);
  if (order === "time") return byTime;
  const chats = [...groupBy(byTime, ({ event }) => event.container).values()];
  return chats.sort((a, b) => (a.at(-1)?.place ?? 0) - (b.at(-1)?.place ?? 0)).flat();
}

interface Run {
  event: CaseEvent;
  text: string;
  /** Whether the chat or the day has changed, so that it needs a heading. */
  opens: boolean;
}

/** Chunks of one event that stand together share their speaker's name. */
function runsOf(chunks: readonly Chunk[], layout: Layout): Run[] {
  const runs: Run[] = [];
  let before: Chunk | undefined;
  for (const chunk of arranged(chunks, layout)) {
    const { event, text, place } = chunk;
    const last = runs.at(-1);
    if (last && before?.event === event) last.text += before.place === place - 1 ? text : `… ${text}`;
    else {
      const follows = before?.event.container === event.container && before.place < place;
      runs.push({ event, text, opens: !(follows && before && dayOf(before.event) === dayOf(event)) });
    }
    before = chunk;
  }
  return runs;
}

const lineOf = ({ event, text, opens }: Run, layout: Layout): string =>
  `${opens ? `${headingOf(event, layout)}\n` : ""}${speakerOf(event)}: ${text.trim()}\n`;

/** Every excerpt stands under its site and time, after its speaker's name. */
function transcriptOf(chunks: readonly Chunk[], layout: Layout): Context {
  const runs = runsOf(chunks, layout);
  return {
    text: runs.map((run) => lineOf(run, layout)).join(""),
    passages: runs.map(({ text }) => ({ text, mark: "recorded" })),
  };
}

/** Filling a budget counts the same lines again and again. They are kept by event, and then by their text. */
const counted = new WeakMap<CaseEvent, Map<string, number[]>>();

function tokensOf(run: Run, layout: Layout): number {
  const ofEvent = counted.get(run.event) ?? new Map<string, number[]>();
  const ofText = ofEvent.get(run.text) ?? [];
  const form = run.opens ? 1 + Number(layout.showsTitles) : 0;
  if (ofText[form] === undefined) {
    ofText[form] = countTokens(lineOf(run, layout));
    counted.set(run.event, ofEvent.set(run.text, ofText));
  }
  return ofText[form];
}

/** Takes the chunks in order, each that still fits. */
export function filled(ranked: readonly Chunk[], budget: number, layout: Layout): Context {
  const chosen: Chunk[] = [];
  let used = 0;
  for (const chunk of ranked) {
    if (used + chunk.tokens > budget) continue;
    const tokens = runsOf([...chosen, chunk], layout).reduce((sum, run) => sum + tokensOf(run, layout), 0);
    if (tokens > budget) continue;
    chosen.push(chunk);
    used = tokens;
  }
  // The tokens of the lines need not add up to those of the whole.
  while (countTokens(transcriptOf(chosen, layout).text) > budget) chosen.pop();
  return transcriptOf(chosen, layout);
}

export const fullHistory = (events: readonly CaseEvent[]): Context =>
  transcriptOf(chunksOf(events, Number.POSITIVE_INFINITY), PLAIN);

/** As much of the end of the history as fits. */
export function latestTurns(events: readonly CaseEvent[], budget: number): Context {
  const chunks = chunksOf(events, TURN_CHUNK_TOKENS);
  let start = chunks.length;
  while (start > 0 && countTokens(transcriptOf(chunks.slice(start - 1), PLAIN).text) <= budget) start--;
  return transcriptOf(chunks.slice(start), PLAIN);
}
