import type { Command } from "just-bash/browser";
import type { Search } from "../search/index-channel";
import { snippet } from "../search/snippet";
import { pathOfEvent } from "../vfs/containers";
import { MOUNT } from "../vfs/mount";
import { listedIn, type Records } from "../vfs/records";
import { CommandError, command, countIn } from "./command";

const DEFAULT_LIMIT = 10;

export const searchCommand = (records: () => Records, index: Search): Command =>
  command("search", {
    usage: "[--json] [--limit N] [--events] [--] QUERY",
    flags: ["json", "events"],
    valued: ["limit"],
    async run(given) {
      const query = given.operands.join(" ");
      if (!query.trim()) throw new CommandError("give some words to search for", 2);
      let output = "";
      for (const { event: key, score } of await records().search(
        index,
        query,
        countIn(given, "limit", DEFAULT_LIMIT),
      )) {
        const found = await records().locate(key);
        if (!found) continue;
        const { event, opened } = found;
        const path = `${MOUNT}/${pathOfEvent(opened, event)}`;
        output += given.flags.has("json")
          ? `${JSON.stringify({ ...listedIn(opened, event), path, score: Number(score.toFixed(3)) })}\n`
          : `${path}\n  ${snippet(event.text, query)}\n`;
      }
      if (!output) throw new CommandError("nothing found", 1);
      return output;
    },
  });
