import type { Command } from "just-bash/browser";
import { isoTime } from "../../events/listing";
import { proseOf } from "../../search/corpus/crystal-shelf";
import { wholeText } from "../../search/corpus/shelves";
import { FILTER_NAMES, filterOf, joined, TAKES } from "../../search/filter-words";
import { highlighted } from "../../search/highlight";
import type { Search } from "../../search/index-channel";
import type { Filters } from "../../search/request";
import { type Marks, searchTyped } from "../../search/searcher";
import { type Crystal, isStale } from "../../store/crystals";
import { oneLine } from "../../text/fold";
import { pathOfEvent } from "../../vfs/containers";
import { MOUNT } from "../../vfs/mount";
import { listedIn, type Records } from "../../vfs/records";
import { type Arguments, CommandError, command, countIn } from "./command";

const DEFAULT_LIMIT = 10;

interface Shown {
  path: string;
  fields: object;
  line(marks: Marks): Promise<string>;
}

const excerpt = (text: string, marks: Marks): string =>
  highlighted(text, marks)
    .map((piece) => piece.text)
    .join("");

async function filtersIn({ values }: Arguments, records: Records): Promise<Filters> {
  let filters: Filters = {};
  for (const name of FILTER_NAMES) {
    const value = values.get(name);
    const filter = value === undefined ? {} : await filterOf(name, value, records);
    if (!filter) throw new CommandError(`--${name} takes ${TAKES[name]}, not '${value}'`, 2);
    filters = joined(filters, filter);
  }
  return filters;
}

async function shownEvent(records: Records, key: number): Promise<Shown | undefined> {
  const found = await records.locate(key);
  return (
    found && {
      path: `${MOUNT}/${pathOfEvent(found.opened, found.event)}`,
      fields: listedIn(found.opened, found.event),
      line: async (marks) => excerpt(await wholeText(found.event), marks),
    }
  );
}

function shownCrystal(crystal: Crystal): Shown {
  const { id, title, body, status, at } = crystal;
  const stale = isStale(crystal);
  return {
    path: `${MOUNT}/crystals/${id}/crystal.md`,
    fields: { crystal: id, kind: "crystal", at: isoTime(at), title, text: body, status, stale },
    line: async (marks) => `[${status}${stale ? ", stale" : ""}] ${oneLine(title)}: ${excerpt(proseOf(body), marks)}`,
  };
}

export const searchCommand = (recordsNow: () => Records, index: Search): Command =>
  command("search", {
    usage:
      "[--json] [--limit N] [--events] [--source NAME] [--who me|ai|other] [--kind KIND] [--thread THREAD] " +
      "[--status STATUS] [--after DATE] [--before DATE] [--] QUERY",
    flags: ["json", "events"],
    valued: ["limit", ...FILTER_NAMES],
    async run(given) {
      const [records, query] = [recordsNow(), given.operands.join(" ")];
      if (!query.trim() && !FILTER_NAMES.some((name) => given.values.has(name)))
        throw new CommandError("give some words to search for", 2);
      const { results, marks } = await searchTyped(records, index, query, {
        limit: countIn(given, "limit", DEFAULT_LIMIT),
        filters: await filtersIn(given, records),
        isEventsOnly: given.flags.has("events"),
      });
      let output = "";
      const all = await Promise.all(
        results.map((one) => ("event" in one ? shownEvent(records, one.event) : shownCrystal(one.crystal))),
      );
      for (const [place, result] of results.entries()) {
        const shown = all[place];
        if (!shown) continue;
        const line = await shown.line(marks);
        output += given.flags.has("json")
          ? `${JSON.stringify({ ...shown.fields, path: shown.path, excerpt: line, score: Number(result.score.toFixed(3)) })}\n`
          : `${shown.path}\n  ${line}\n`;
      }
      if (!output) throw new CommandError("nothing found", 1);
      return output;
    },
  });
