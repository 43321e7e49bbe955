import { Actor, type Container, type LoggedEvent, Timing } from "../../events/event";
import { redact } from "../../events/redact";
import * as z from "../../events/zod";
import type { Boundary } from "../boundaries";
import { Correction } from "../corrections";
import { REVIEW_STATUSES } from "../crystals";
import type { Formed } from "../formation";
import { EDGE_TYPES } from "../memories";
import type { Reading } from "../readings";
import { REASONS } from "../rows";
import { HandoffMode, PacketSize } from "../settings";
import { STATE_LISTS } from "../statements";
import type { StoredWriting } from "../writings";

// docs/backup-format.md describes this format. An optional field may be added; any other change needs a new version.

export const VERSION = 1;
export const MANIFEST = "baton-backup.json";

/** A field that is added to a stored row does not compile until it is in the format, or is left out by name. */
type Fields<Row, LeftOut extends keyof Row = never> = Record<Exclude<keyof Row, LeftOut>, z.ZodMiniType>;

const LAST_DATE = 8.64e15;
const Time = z.number().check(z.gte(-LAST_DATE), z.lte(LAST_DATE));
const Count = z.int().check(z.gte(0));
/** Names an event within one backup, and means nothing outside it. */
const Key = Count;
/** These become names of folders. */
const Id = z.string().check(z.regex(/^\w[\w-]{0,63}$/));
const Name = z.string().check(z.minLength(1));
const Words = z.pipe(z.string(), z.transform(redact));
const Yes = z.optional(z.literal(true));
const MemoryId = z.string().check(z.regex(/^\d{10}-\w+$/));

const SavedContainer = z.object({
  key: Id,
  source: Name,
  id: z.string(),
  names: z.array(z.string()),
  undatedAt: Time,
  clues: z.optional(z.array(z.string())),
  hasLastingId: Yes,
  standsFor: z.optional(z.enum(["chat", "rows"])),
  isChat: z.boolean(),
  isSample: Yes,
  title: z.optional(Words),
  url: z.optional(Words),
  leaf: z.optional(Key),
  length: z.optional(z.number()),
  forgottenTo: z.optional(z.number()),
} satisfies Fields<Container>);

const SavedEvent = z.object({
  key: Key,
  id: z.string(),
  aliases: z.array(z.string()),
  idIsSure: z.boolean(),
  kind: Name,
  actor: Actor,
  origin: z.enum(["page", "file", "site"]),
  at: Time,
  timing: Timing,
  seenAt: Time,
  parent: z.union([Key, z.enum(["root", "gap", "previous"])]),
  awaits: z.optional(z.string()),
  position: z.optional(z.number()),
  carried: z.optional(z.string()),
  link: z.optional(Words),
  object: z.optional(z.string()),
  /** Redacted only when it is stored, since that is most of the work of reading a backup. */
  text: z.string(),
  thread: z.optional(Id),
  /** Missing if it was still to be placed. */
  why: z.optional(z.object({ reason: z.catch(z.enum(REASONS), "kept"), shared: z.optional(z.array(Words)) })),
} satisfies Fields<LoggedEvent & { thread: unknown; why: unknown }, "source" | "container">);
export type SavedEvent = z.infer<typeof SavedEvent>;

const article = {
  title: Words,
  body: Words,
  sources: z.array(z.object({ event: Key, memories: z.array(MemoryId), adds: Words })),
  model: z.optional(z.string()),
};
const SavedArticle = z.object(article);
export type SavedArticle = z.infer<typeof SavedArticle>;

const EdgeType = z.enum(EDGE_TYPES);

/** The rows of each `<name>.jsonl`. */
export const PARTS = {
  /** Each container, followed by its events. */
  log: z.union([z.object({ event: SavedEvent }), z.object({ container: SavedContainer })]),
  /** The bytes of the nth, from 0, are in `objects/<n>`. */
  objects: z.object({ id: Id, name: Words, at: Time, type: z.string() }),
  corrections: Correction,
  aliases: z.object({ id: Id, thread: Id }),
  crystals: z.object({
    ...article,
    id: Id,
    status: z.enum(REVIEW_STATUSES),
    isEdited: Yes,
    isTitled: Yes,
    reviewedAt: z.optional(Time),
    statusBefore: z.optional(z.enum(["unreviewed", "confirmed"])),
    at: Time,
    revision: Count,
    doubts: z.array(
      z.object({ kind: z.enum(["updated", "challenged", "replaced", "forgotten"]), event: z.optional(Key) }),
    ),
    proposal: z.optional(SavedArticle),
    answered: z.array(Key),
    /** Its sources' memories, by which their words are taken out where one has been forgotten. */
    quotes: z.array(z.object({ event: Key, text: z.string(), quotes: z.optional(Key) })),
  } satisfies Fields<Formed & { quotes: unknown }, "events" | "horizon" | "weighed">),
  readings: z.object({
    event: Key,
    cites: z.array(Key),
    model: z.string(),
    statements: z.array(
      z.object({
        list: z.enum(STATE_LISTS.filter((list) => list !== "superseded" && list !== "resolved")),
        text: Words,
        quote: Words,
        adoptedFrom: z.optional(Key),
      }),
    ),
    closings: z.array(z.object({ event: Key, text: Words })),
  } satisfies Fields<Reading, "container">),
  writings: z.object({
    id: Id,
    cites: z.array(Key),
    model: z.string(),
    article: z.optional(SavedArticle),
    retyped: z.array(z.object({ from: MemoryId, to: MemoryId, type: EdgeType, was: EdgeType })),
    strikes: z.optional(Count),
    /** What `id` is the hash of, while that is known. */
    memories: z.optional(z.array(z.object({ id: MemoryId, stance: z.string() }))),
  } satisfies Fields<StoredWriting & { memories: unknown }>),
  boundaries: z.object({
    covered: z.array(Key),
    last: z.optional(z.object({ event: Key, number: Count })),
  } satisfies Fields<Boundary, "container">),
  tombstones: z.string().check(z.regex(/^\w{1,64}$/)),
};
export type Part = keyof typeof PARTS;
export type Saved<Name extends Part> = z.infer<(typeof PARTS)[Name]>;
export const PART_NAMES = Object.keys(PARTS) as Part[];

export const fileOfPart = (part: Part): string => `${part}.jsonl`;
export const fileOfObject = (place: number): string => `objects/${place}`;

/** All that any version's manifest is sure to have. */
export const Versioned = z.object({ format: z.literal("baton-backup"), version: z.int().check(z.gte(1)) });

export const Manifest = z.extend(Versioned, {
  createdAt: Time,
  /** How many lines each part has. Parts that a later Baton added are dropped. */
  rows: z.object(Object.fromEntries(PART_NAMES.map((part) => [part, Count])) as Record<Part, typeof Count>),
  /** Only what can't make Baton record, send or delete more than it does. */
  settings: z.object({
    pausedSites: z.array(z.string()),
    pausedChats: z.array(z.string()),
    recordsPrivateRepositories: z.boolean(),
    handoff: z.record(z.string(), HandoffMode),
    packetSize: PacketSize,
    /** Those whose AI access is "none". */
    noAccess: z.object({ threads: z.array(z.string()), chats: z.array(z.string()) }),
  }),
});
export type Manifest = z.infer<typeof Manifest>;
