import type { Encoder } from "../../lib/models/embedding/encoder";
import { LABELS } from "../../lib/packet/labels";
import { SUMMARY_LABELS } from "../../lib/packet/summary-labels";
import { packetFor } from "../../lib/shell/own-commands/packet";
import { AllRecords } from "../../lib/vfs/all-records";
import { embedderOf } from "../embedder";
import { type Context, countTokens, type Mark, NO_CONTEXT, type Passage } from "./context";

/** Above the average of any prose, so that a packet is limited by its tokens. */
const MOST_CHARACTERS_IN_A_TOKEN = 8;

/** By the name of a packet's heading, or of a summary's kind. Any other marks its lines as `recorded`. */
const MARKS: Record<string, Mark> = {
  goal: "adopted",
  decided: "adopted",
  constraint: "adopted",
  next: "adopted",
  blocked: "blocking",
  rejected: "dismissed",
  suggested: "dismissed",
  superseded: "dismissed",
  resolved: "dismissed",
};

const NAME_OF_HEADING = new Map(
  Object.values(LABELS).flatMap((labels) => Object.entries(labels).map(([name, heading]) => [heading, name])),
);
const NAME_OF_KIND = new Map(
  Object.values(SUMMARY_LABELS).flatMap(({ kinds }) => Object.entries(kinds).map(([name, label]) => [label, name])),
);
const OTHERS = Object.values(LABELS).map(({ speakers }) => `- ${speakers.other}: `);
const SUMMARY_LINE = /^\s*- (?:(.+?) )?\[\d+\] [^:]+: (.*)/;
const QUOTED_LINE = /^> ?(?:[^:]{1,30}: )?(.*)/;

/** Reads a packet as an AI would: each line under the heading that it stands under. */
export function passagesOf(packet: string): Passage[] {
  let section = "";
  return packet.split("\n").flatMap((line): Passage[] => {
    const marked = (text: string, name = ""): Passage[] => [{ text, mark: MARKS[name] ?? "recorded" }];
    const [quoted, summary] = [QUOTED_LINE.exec(line), SUMMARY_LINE.exec(line)];
    if (quoted) return marked(quoted[1] ?? "");
    if (summary) return marked(summary[2] ?? "", NAME_OF_KIND.get(summary[1] ?? ""));
    // Somebody else can report a blocker, but their words are not given as the user's choice.
    const other = OTHERS.find((opening) => line.startsWith(opening));
    if (other) return marked(line.slice(other.length), MARKS[section] === "adopted" ? "" : section);
    // The overview has its headings in its lines.
    const [, heading = "", rest = ""] = /^- ([^:]+:) (.*)/.exec(line) ?? [];
    if (!section && NAME_OF_HEADING.has(heading)) return marked(rest, NAME_OF_HEADING.get(heading));
    if (line.startsWith("- ")) return ["about", "sources"].includes(section) ? [] : marked(line.slice(2), section);
    section = NAME_OF_HEADING.get(line) ?? "";
    return [];
  });
}

/** A packet's budget is in characters, so this bisects for the largest that stays within the tokens. */
export async function packetWithin(question: string, tokens: number, encoder?: Encoder): Promise<Context> {
  const records = new AllRecords();
  let fitting = "";
  for (let [low, high] = [0, tokens * MOST_CHARACTERS_IN_A_TOKEN + 1]; high - low > 1; ) {
    const characters = low ? Math.floor((low + high) / 2) : high - 1;
    const packet = await packetFor(records, question, characters, embedderOf(encoder)).catch((error) => {
      if (error instanceof RangeError) return "";
      throw error;
    });
    if (packet === undefined) return NO_CONTEXT;
    if (countTokens(packet) <= tokens) [fitting, low] = [packet, characters];
    else [low, high] = [low || 1, characters];
  }
  return { text: fitting, passages: passagesOf(fitting) };
}
