import type { Observation, Sighting } from "../../events/observation";
import { at, listAt, textAt } from "./json-paths";

/** Marks of sources, and addresses that stand for a card, a picture or a canvas. The page shows none as text. */
const MARKUP = /\[cite_start\]| ?\[cite: [\d, ]{1,200}\]|https?:\/\/googleusercontent\.com\/\w{1,60}\/\d{1,6}/g;

interface Turn {
  chat?: string;
  /** As on the page, without its `r_`. */
  id?: string;
  /** The reply that it follows. */
  after?: string;
  prompt?: string;
  /** Every draft of the reply. */
  drafts: { id: string; text: string }[];
  chosen?: string;
  time?: Sighting["time"];
}

/** The positions are those of a real answer of 2026-06, and are no contract. */
function turnOf(row: unknown): Turn {
  const [seconds, nanoseconds] = listAt(row, 4).map(Number);
  const isTime = seconds !== undefined && seconds > 1e9 && seconds < 1e11;
  return {
    chat: textAt(row, 0, 0)?.replace(/^c_/, ""),
    id: textAt(row, 0, 1)?.replace(/^r_/, ""),
    after: textAt(row, 1, 2),
    // A prompt that is only a file is an empty string.
    prompt: typeof at(row, 2, 0, 0) === "string" ? textAt(row, 2, 0, 0)?.trim() || "[Attachment]" : undefined,
    drafts: listAt(row, 3, 0).flatMap((draft) => {
      const id = textAt(draft, 0);
      return id ? [{ id, text: (textAt(draft, 1, 0) ?? "").replace(MARKUP, "").trim() }] : [];
    }),
    chosen: textAt(row, 3, 3),
    time: isTime ? { at: seconds * 1000 + Math.floor((nanoseconds || 0) / 1e6), timing: "source" } : undefined,
  };
}

/** Ids are the page's and as unsure, so that a Takeout, which has none of them, can still match by text. */
export function readGeminiPages(pages: unknown[]): Observation | string {
  const rows = pages.flatMap((page) => listAt(page)).toReversed();
  const turns = [...new Map(rows.map(turnOf).map((turn) => [turn.id, turn])).values()];
  const container = turns[0]?.chat;
  if (!container || turns.some((turn) => !turn.id || !turn.prompt || turn.chat !== container))
    return "its turns are not where they were";
  if (!turns.some((turn) => turn.drafts.length)) return "its replies are not where they were";

  const sightings: Sighting[] = [];
  const drafted = new Map<string | undefined, number>();
  let last: number | "root" | "gap" = turns[0]?.after ? "gap" : "root";
  for (const [index, { id, after, prompt = "", drafts, chosen, time }] of turns.entries()) {
    const add = (actor: Sighting["actor"], ids: string[], text: string, parent: Sighting["parent"]): number =>
      sightings.push({ ids, idIsSure: false, kind: "message", actor, text, time, parent }) - 1;
    const asked = add("user", [`q_${id}`], prompt, drafted.get(after) ?? last);
    const named = (draft: string | undefined) => drafts.find((candidate) => candidate.id === draft);
    const shown = named(turns[index + 1]?.after) ?? named(chosen) ?? drafts[0];
    // The draft in view comes last, which makes it the newest of equal times.
    for (const draft of [...drafts.filter((other) => other !== shown), ...(shown ? [shown] : [])]) {
      const ids = draft === shown ? [`r_${id}`, draft.id] : [draft.id];
      drafted.set(draft.id, draft.text ? add("assistant", ids, draft.text, asked) : asked);
    }
    last = drafted.get(shown?.id) ?? asked;
  }
  return { origin: "site", source: "gemini", container, sightings, leaf: typeof last === "number" ? last : undefined };
}
