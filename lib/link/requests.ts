import { Actor, MAX_TEXT_LENGTH, Timing } from "../events/event";
import { REPORT_KINDS } from "../events/report";
import { Index, PARENTS_FIRST, Time } from "../events/sighting-schema";
import * as z from "../events/zod";
import type { ShellResult } from "../shell/options";
import type { Receipt } from "../store/intake/intake";
import type { ImportReport } from "../threads/import/report";

export const LINK_LIMITS = {
  /** Of one request, as JSON. */
  requestCharacters: 64 * 1024 * 1024,
  scriptCharacters: 1_000_000,
  noteCharacters: 100_000,
  /** Of all the files of one import. The browser holds a copy of them until it ends. */
  importBytes: 4 * 1024 ** 3,
};

/** Who may write a report. A free name could pass for the user's in a packet, so any other agent is `agent`. */
export const Agent = z.enum(["claude-code", "codex", "cursor", "agent"]);
export type Agent = z.infer<typeof Agent>;

const upTo = (most: number) =>
  z.string().check(z.maxLength(most, `may have at most ${most.toLocaleString("en")} characters`));
const Id = upTo(2000).check(z.minLength(1));
const Note = upTo(LINK_LIMITS.noteCharacters).check(z.trim(), z.minLength(1, "is empty"));

const Sighting = z.object({
  ids: z.array(Id),
  idIsSure: z.boolean(),
  kind: z.enum(["message", "commit"]),
  actor: Actor,
  text: upTo(MAX_TEXT_LENGTH),
  time: z.optional(z.object({ at: Time, timing: Timing })),
  parent: z.union([Index, z.enum(["root", "gap", "previous"])]),
  carried: z.optional(Id),
});

/** A transcript or a commit, as `baton watch` read it. Spooled files hold these too. */
export const Watched = z.object({
  source: Id,
  container: Id,
  isProvisional: z.optional(z.boolean()),
  title: z.optional(z.string()),
  url: z.optional(z.string()),
  sightings: z.array(Sighting).check(PARENTS_FIRST),
  leaf: z.optional(Index),
});
export type Watched = z.infer<typeof Watched>;

/** `file` numbers the files of an import, and pieces of one file come in order. `data` is Base64. */
const Piece = z.object({ file: Index, path: upTo(10_000), modifiedAt: z.number(), data: z.string() });
export type Piece = z.infer<typeof Piece>;

/** All that a program on the user's computer may ask. */
export const LinkRequest = z.discriminatedUnion("type", [
  z.object({ type: z.literal("status") }),
  z.object({
    type: z.literal("run"),
    script: upTo(LINK_LIMITS.scriptCharacters),
    /** Whether the output goes straight into a model's context. */
    isBrief: z.optional(z.boolean()),
  }),
  z.object({ type: z.literal("note"), text: Note, thread: z.optional(Id) }),
  z.object({
    type: z.literal("report"),
    agent: Agent,
    kind: z.enum(REPORT_KINDS),
    text: Note,
    thread: z.optional(Id),
    /** `owner/name`, if no thread is known to be there yet. The thread that takes the report then is. */
    repository: z.optional(Id),
  }),
  z.object({ type: z.literal("watched"), found: z.array(Watched) }),
  z.object({ type: z.literal("upload"), pieces: z.array(Piece) }),
  z.object({ type: z.literal("import") }),
  z.object({ type: z.literal("settle") }),
]);
export type LinkRequest = z.infer<typeof LinkRequest>;

/** What comes with every request. `from` is only shown to the user, and nothing rests on it. */
export const Envelope = z.object({ protocol: z.int(), from: z.catch(z.optional(Agent), undefined) });

/** Missing if the note went to a thread that the link may not see. */
export interface Filed {
  thread?: { id: string; title: string };
}

export interface LinkAnswers {
  status: { version: string; scope: "thread" | "everything" | "none"; mayAdd: boolean; isPaused: boolean };
  run: ShellResult & { cwd?: string };
  note: Filed;
  report: Filed;
  watched: Receipt;
  upload: unknown;
  import: ImportReport;
  settle: unknown;
}
