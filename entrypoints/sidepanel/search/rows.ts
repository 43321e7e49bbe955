import type { Container, LoggedEvent } from "@/lib/events/event";
import { proseOf } from "@/lib/search/corpus/crystal-shelf";
import { wholeText } from "@/lib/search/corpus/shelves";
import { highlighted, type Piece } from "@/lib/search/highlight";
import type { Marks, Results } from "@/lib/search/searcher";
import type { Crystal } from "@/lib/store/crystals";
import { db, present } from "@/lib/store/database";
import { plain } from "@/lib/text/sentences";

export interface EventRow {
  event: LoggedEvent;
  container: Container;
  /** Its thread's title. */
  thread?: string;
}

/** A result as it is shown. A message has no title. */
export type Row = { key: string; title?: Piece[]; snippet: Piece[] } & (EventRow | { crystal: Crystal });

const HEADING = /^#{1,6} (.+)$/gm;
const LINE_MARKS = /^[ \t]{0,8}(?:#{1,6} |> |[-*] |`{3}\w*$)/gm;

/** A rule, or the line under a table's header. */
const RULES = /^[-|: \t]{3,400}$/gm;

const snippetOf = (markdown: string, marks: Marks): Piece[] =>
  highlighted(plain(markdown.replace(RULES, "").replace(LINE_MARKS, "")), marks);

/** A commit or a note opens with the line that its title is made of. */
function afterTitle(text: string, title = ""): string {
  const [first = ""] = text.split("\n", 1);
  const heading = plain(first.replace(LINE_MARKS, "")).trim();
  return heading && (title === heading || title.startsWith(`${heading} · `)) ? text.slice(first.length) : text;
}

async function eventRow(key: number, marks: Marks): Promise<Row | undefined> {
  const [event, placement] = await Promise.all([db.events.get(key), db.placements.get(key)]);
  const container = event && (await db.containers.get(event.container));
  if (!event || !container) return undefined;
  const title = event.kind === "message" ? undefined : container.title;
  return {
    key: `event ${key}`,
    title: title ? highlighted(title, marks) : undefined,
    snippet: snippetOf(afterTitle(await wholeText(event), title), marks),
    event,
    container,
    thread: placement && (await db.threads.get(placement.thread))?.title,
  };
}

const crystalRow = (crystal: Crystal, marks: Marks): Row => ({
  key: `crystal ${crystal.id}`,
  title: highlighted(crystal.title, marks),
  snippet: snippetOf(proseOf(crystal.body).replace(HEADING, "$1:"), marks),
  crystal,
});

export const rowsOf = async ({ results, marks }: Results): Promise<Row[]> =>
  present(
    await Promise.all(
      results.map((one) => ("event" in one ? eventRow(one.event, marks) : crystalRow(one.crystal, marks))),
    ),
  );
