import { Actor, MAX_TEXT_LENGTH } from "../events/event";
import * as z from "../events/zod";
import { LONGEST_SCRIPT } from "../handoff/command-blocks";
import { PACKET_BUDGETS } from "../packet/sizes";
import { FAULTS } from "../sites/whole/endpoint";
import { PASTE_ENDS } from "../store/paste";
import { PacketSize } from "../store/settings";

const Id = z.string().check(z.minLength(1), z.maxLength(2000));
const Time = z.number().check(z.gte(0), z.lte(1e14));
const Index = z.int().check(z.nonnegative());

const Sighting = z.object({
  ids: z.array(Id),
  idIsSure: z.boolean(),
  kind: z.literal("message"),
  actor: Actor,
  text: z.string().check(z.maxLength(MAX_TEXT_LENGTH)),
  time: z.optional(z.object({ at: Time, timing: z.enum(["source", "witnessed"]) })),
  parent: z.union([Index, z.enum(["root", "gap"])]),
  position: z.optional(Index),
});

/** It has no `source`: that is the site that sent it. */
const PageObservation = z.object({
  container: Id,
  isProvisional: z.optional(z.boolean()),
  title: z.optional(z.string()),
  url: z.optional(z.string()),
  sightings: z.array(Sighting),
  leaf: z.optional(Index),
  length: z.optional(Index),
  isAtEnd: z.optional(z.boolean()),
});

const itemFields = {
  kind: z.enum(["issue", "pull_request", "comment", "review", "merge", "commit", "code", "ci_run", "video", "page"]),
  actor: z.enum(["user", "other"]),
  at: z.optional(Time),
  isJustDone: z.optional(z.boolean()),
  link: z.optional(z.string()),
};

const Finding = z.object({
  container: Id,
  title: z.optional(z.string()),
  url: z.string(),
  isPublic: z.optional(z.boolean()),
  items: z.array(
    z.union([
      z.object({ ...itemFields, id: Id, idIsUnique: z.optional(z.boolean()), text: z.string() }),
      z.object({ ...itemFields, blocks: z.array(z.string()) }),
    ]),
  ),
});

/** All that the content script of GitHub, YouTube or Notion may ask of the background. It can read no history. */
export const WorkRequest = z.discriminatedUnion("type", [
  z.object({ type: z.literal("standing") }),
  z.object({ type: z.literal("find"), finding: Finding }),
]);

/** The ids of the chat in the tab, and none if its AI can't be given access. */
const ChatIds = z._default(z.array(Id).check(z.maxLength(8)), []);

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
  z.object({ type: z.literal("observe"), observation: PageObservation, chatIds: z.array(Id) }),
  z.object({ type: z.literal("enter"), chat: z.optional(Id) }),
  z.object({ type: z.literal("limit"), chat: Id, isNew: z.boolean() }),
  z.object({ type: z.literal("plan"), chatIds: ChatIds }),
  z.object({ type: z.literal("packet"), thread: z.optional(Id), size: z.optional(PacketSize), chatIds: ChatIds }),
  z.object({ type: z.literal("choices"), draft: z.string() }),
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
  z.object({ type: z.literal("preview"), ticket: z.string() }),
  z.object({ type: z.literal("output"), ticket: z.string(), text: z.optional(z.string()) }),
]);
export type PreviewRequest = z.infer<typeof PreviewRequest>;

/** Only our own pages may ask this, so that nothing on a site can start a read. */
export const WholeRequest = z.object({ type: z.literal("wholeChat"), tab: Index, source: Id, chat: Id });
export type WholeRequest = z.infer<typeof WholeRequest>;

/** What the tab then answers. Each site's reader checks the pages. */
export const FetchedChat = z.union([z.object({ pages: z.array(z.unknown()) }), z.object({ fault: z.enum(FAULTS) })]);
