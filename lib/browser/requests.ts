import { Actor, MAX_TEXT_LENGTH } from "../events/event";
import { Index, PARENTS_FIRST, Time } from "../events/sighting-schema";
import * as z from "../events/zod";
import { LONGEST_SCRIPT } from "../handoff/command-blocks";
import { PACKET_BUDGETS } from "../packet/sizes";
import { FAULTS } from "../sites/whole/endpoint";
import { PASTE_ENDS } from "../store/paste";
import { PacketSize } from "../store/settings";

/** Far above what a page holds: a chat or a timeline of this many entries, or a page of this many paragraphs. */
const MOST_ENTRIES = 50_000;
/** A chat or a message has an id or two, and a few more if the site renames it. */
const MOST_IDS = 100;
const LONGEST_DRAFT = 2000;

const Text = z.string().check(z.maxLength(MAX_TEXT_LENGTH));
const Id = z.string().check(z.minLength(1), z.maxLength(2000));
const Ids = z.array(Id).check(z.maxLength(MOST_IDS));

const Sighting = z.object({
  ids: Ids,
  idIsSure: z.boolean(),
  kind: z.literal("message"),
  actor: Actor,
  text: Text,
  time: z.optional(z.object({ at: Time, timing: z.enum(["source", "witnessed"]) })),
  parent: z.union([Index, z.enum(["root", "gap"])]),
  position: z.optional(Index),
});

/** It has no `source`: that is the site that sent it. */
const PageObservation = z.object({
  container: Id,
  isProvisional: z.optional(z.boolean()),
  title: z.optional(Text),
  url: z.optional(Text),
  sightings: z.array(Sighting).check(z.maxLength(MOST_ENTRIES), PARENTS_FIRST),
  leaf: z.optional(Index),
  length: z.optional(Index),
  isAtEnd: z.optional(z.boolean()),
});

const itemFields = {
  kind: z.enum(["issue", "pull_request", "comment", "review", "merge", "commit", "code", "ci_run", "video", "page"]),
  actor: z.enum(["user", "other"]),
  at: z.optional(Time),
  isJustDone: z.optional(z.boolean()),
  link: z.optional(Text),
};

const Finding = z.object({
  container: Id,
  title: z.optional(Text),
  url: Text,
  isPublic: z.optional(z.boolean()),
  items: z
    .array(
      z.union([
        z.object({ ...itemFields, id: Id, idIsUnique: z.optional(z.boolean()), text: z.string() }),
        z.object({ ...itemFields, blocks: z.array(z.string()).check(z.maxLength(MOST_ENTRIES)) }),
      ]),
    )
    .check(z.maxLength(MOST_ENTRIES)),
});

/** The ids of the chat in the tab. For access, none if its AI can't be given any. */
const ChatIds = z._default(z.array(Id).check(z.maxLength(8)), []);

const Health = z.object({
  type: z.literal("health"),
  chatIds: ChatIds,
  isUnreadable: z.boolean(),
  wasMarked: z.boolean(),
});
export type Health = z.infer<typeof Health>;

/** All that the content script of GitHub, YouTube or Notion may ask of the background. It can read no history. */
export const WorkRequest = z.discriminatedUnion("type", [
  z.object({ type: z.literal("standing") }),
  Health,
  z.object({ type: z.literal("find"), finding: Finding }),
]);

const PasteReport = z.object({
  id: z.uuid(),
  since: Time,
  chat: z.optional(Id),
  packet: z.optional(z.object({ thread: Id, size: PacketSize, isAutomatic: z.boolean() })),
  characters: Index,
  text: z.optional(z.string().check(z.maxLength(PACKET_BUDGETS.large))),
});

const PasteUpdate = z.object({ id: z.uuid(), chat: z.optional(Id), end: z.optional(z.enum(PASTE_ENDS)) });

/** All that the content script of a chat site may ask. */
export const SiteRequest = z.discriminatedUnion("type", [
  z.object({ type: z.literal("standing") }),
  Health,
  z.object({ type: z.literal("observe"), observation: PageObservation, chatIds: Ids }),
  z.object({ type: z.literal("enter"), chat: z.optional(Id) }),
  z.object({ type: z.literal("limit"), chat: Id, isNew: z.boolean() }),
  z.object({ type: z.literal("plan"), chatIds: ChatIds }),
  z.object({ type: z.literal("packet"), thread: z.optional(Id), size: z.optional(PacketSize), chatIds: ChatIds }),
  z.object({ type: z.literal("choices"), draft: z.string().check(z.maxLength(LONGEST_DRAFT)) }),
  z.object({ type: z.literal("undo") }),
  z.object({ type: z.literal("pasted"), report: PasteReport, chatIds: ChatIds }),
  z.object({ type: z.literal("pasteUpdate"), update: PasteUpdate }),
  z.object({ type: z.literal("continue"), target: Id, thread: Id }),
  z.object({ type: z.literal("access"), chatIds: ChatIds }),
  z.object({ type: z.literal("run"), chatIds: ChatIds, script: z.string().check(z.maxLength(LONGEST_SCRIPT)) }),
]);
export type SiteRequest = z.infer<typeof SiteRequest>;

/** All that the preview of a run may ask: for the output, and then to pass it to its tab or, with no text, to close. */
export const PreviewRequest = z.discriminatedUnion("type", [
  z.object({ type: z.literal("preview"), ticket: Id }),
  z.object({ type: z.literal("output"), ticket: Id, text: z.optional(Text) }),
]);
export type PreviewRequest = z.infer<typeof PreviewRequest>;

/** Only our own pages may ask this, so that nothing on a site can start a read. */
export const WholeRequest = z.object({
  type: z.literal("wholeChat"),
  step: z._default(z.enum(["get", "join", "cancel"]), "get"),
  tab: Index,
  source: Id,
  chat: Id,
});
export type WholeRequest = z.infer<typeof WholeRequest>;

/** What a content script answers when it is asked for its status. */
export const ToldStatus = z.object({
  route: z.enum(["new", "chat", "share", "other", "work"]),
  chatIds: z.array(Id).check(z.maxLength(MOST_ENTRIES)),
  startedAt: z.number(),
  isTemporary: z.boolean(),
  isBlank: z.boolean(),
  hasMessages: z.boolean(),
  diagnostic: z.optional(Text),
  packetOf: z.optional(Id),
});

/** What the tab answers when it is asked for a whole chat. Each site's reader checks the pages. */
export const FetchedChat = z.union([z.object({ pages: z.array(z.unknown()) }), z.object({ fault: z.enum(FAULTS) })]);
