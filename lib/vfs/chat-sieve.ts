import type { Container, LoggedEvent } from "../events/event";
import { groupBy } from "../events/group-by";
import { db } from "../store/database";
import { MOUNT } from "./mount";
import { safeName } from "./names";
import type { Words } from "./node";
import { NOT_COMPACTED, partOf } from "./summary";

// A chat's files are made of its rows, its threads' ids, its summaries, times, numbers and a few fixed words. Looking
// for a word in those is many times quicker than producing the files. tests/unit/shell/sifting.test.js tries every word.

const FIXED_WORDS = `idIsUnsure source kind actor container text parent opensBranch afterGap atIsEstimated timing seenAt
  title url link object threads firstAt lastAt events messages branches partial true false Untitled time unknown Whole
  ${MOUNT}/binary-objects/by-id data ${NOT_COMPACTED}`;
const OF_A_TIME = /^[\dTZ]+$/i;
/** JSON writes these with several letters and digits: most control characters, and half a surrogate pair. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for.
const LONG_ESCAPE = /[\0-\x07\x0b\x0e-\x1f\p{Cs}]/u;

/** In event keys. The store fetches the next pages while this thread looks through one. */
const SCAN = { page: 2000, atOnce: 4 };

/** By the events' own keys, which is twice as fast as a chat at a time. */
async function withEvent(isWanted: (event: LoggedEvent) => boolean): Promise<string[]> {
  const last = Number((await db.events.toCollection().lastKey()) ?? -1);
  const found = new Set<string>();
  let next = 0;
  async function scan(): Promise<void> {
    while (next <= last) {
      const from = next;
      next += SCAN.page;
      for (const event of await db.events.where("key").between(from, next).toArray())
        if (!found.has(event.container) && isWanted(event)) found.add(event.container);
    }
  }
  await Promise.all(Array.from({ length: SCAN.atOnce }, scan));
  return [...found];
}

async function withWordInThreadId(word: RegExp): Promise<string[]> {
  const threads = (await db.threads.toCollection().primaryKeys()).filter((id) => word.test(id));
  const placements = await Promise.all(threads.map((thread) => db.placements.where({ thread }).toArray()));
  return placements.flat().map(({ container }) => container);
}

async function withWordInSummary(word: RegExp): Promise<string[]> {
  const states = await db.states.where("summaries.length").above(0).toArray();
  const parts = groupBy(
    states.flatMap(({ summaries }) => summaries),
    ({ container }) => container,
  );
  // A summary in several parts has the title of each part's thread too.
  return [...parts]
    .filter(([, all]) => all.length > 1 || all.some((one) => word.test(partOf(one))))
    .map(([key]) => key);
}

/** A test that passes every chat in whose files one of the words is, and few others. */
export async function sieveFor({ anyOf, ignoresCase }: Words): Promise<(chat: Container) => boolean> {
  const patternOf = (words: string[]): RegExp => new RegExp(words.join("|"), ignoresCase ? "iu" : "u");
  const [word, tail] = [patternOf(anyOf), patternOf(anyOf.map((one) => [...one].slice(1).join("")))];
  if (word.test(FIXED_WORDS) || anyOf.some((one) => OF_A_TIME.test(one))) return () => true;
  // In JSON a word may start in an escape: a line break and "ote" hold "note".
  const isIn = (text: string): boolean =>
    (tail.test(text) || LONG_ESCAPE.test(text)) && word.test(JSON.stringify(text));
  const isInEvent = ({ text, id, source, kind, actor, timing, link, object, awaits }: LoggedEvent): boolean =>
    isIn(text) ||
    isIn([id, source, kind, kind === "message" ? "" : safeName(kind), actor, timing, link, object, awaits].join());
  const found = new Set(
    (await Promise.all([withWordInThreadId(word), withWordInSummary(word), withEvent(isInEvent)])).flat(),
  );
  return ({ key, id, source, title, url }) => found.has(key) || isIn([key, id, source, title, url].join());
}
