import * as z from "../../events/zod";
import { because } from "../causes";
import { causeOf, type Format, hasFields } from "../format";
import { records } from "../records";
import { Content, promptOf, Text, textsOf } from "./content";
import { hasRecord, repositoryPage } from "./session-records";
import { Transcript, type Turn, timeOf } from "./transcript";

const Flag = z.catch(z.optional(z.boolean()), undefined);
const Origin = z.catch(z.optional(z.object({ kind: Text })), undefined);

const Entry = z.object({
  type: Text,
  uuid: Text,
  parentUuid: Text,
  logicalParentUuid: Text,
  forkedFrom: z.catch(z.optional(z.object({ messageUuid: Text })), undefined),
  timestamp: Text,
  isSidechain: Flag,
  isMeta: Flag,
  isCompactSummary: Flag,
  isVisibleInTranscriptOnly: Flag,
  isApiErrorMessage: Flag,
  origin: Origin,
  promptSource: Text,
  message: z.catch(z.optional(z.object({ model: Text, content: Content })), undefined),
  attachment: z.catch(
    z.optional(
      z.object({
        type: z.literal("queued_command"),
        prompt: Content,
        commandMode: Text,
        source_uuid: Text,
        isMeta: Flag,
        origin: Origin,
      }),
    ),
    undefined,
  ),
  customTitle: Text,
  aiTitle: Text,
  summary: Text,
  leafUuid: Text,
  prUrl: Text,
});
type Entry = z.infer<typeof Entry>;

const isPerson = ({ isMeta, origin }: Pick<Entry, "isMeta" | "origin">): boolean =>
  !isMeta && ["human", "user", "cli"].includes(origin?.kind ?? "human");

function promptIn(entry: Entry): string {
  const { type, message, attachment } = entry;
  // What is typed while the agent works is filed as an attachment.
  if (attachment)
    return (attachment.commandMode ?? "prompt") === "prompt" && isPerson(attachment) ? promptOf(attachment.prompt) : "";
  const isMadeUp = entry.isCompactSummary || entry.isVisibleInTranscriptOnly || entry.promptSource === "system";
  if (type !== "user" || !message || isMadeUp || !isPerson(entry)) return "";
  return message.content.some((block) => block.type === "tool_result") ? "" : promptOf(message.content);
}

function replyIn({ type, message, isMeta, isApiErrorMessage }: Entry): string {
  const isSaid = type === "assistant" && message && message.model !== "<synthetic>" && !isMeta && !isApiErrorMessage;
  const texts = isSaid ? textsOf(message.content).map((text) => text.trim()) : [];
  return texts.filter((text) => text && text !== "(no content)").join("\n\n");
}

/** Records form a tree that also forks at each hook and parallel tool call. Only a prompt makes a branch of a fork. */
class Session {
  readonly transcript = new Transcript();
  readonly turns = new Map<string | undefined, Turn>();
  /** That of its first message. A fork repeats the session's records under another `sessionId`. */
  id: string | undefined;

  take(entry: Entry, where: string): void {
    const { transcript, turns } = this;
    const id = entry.attachment?.source_uuid ?? entry.forkedFrom?.messageUuid ?? entry.uuid;
    const parent = entry.parentUuid ?? entry.logicalParentUuid;
    if (!entry.uuid || turns.has(entry.uuid)) return;
    const [prompt, reply] = turns.has(id) ? ["", ""] : [promptIn(entry), replyIn(entry)];
    // A parent that the file lacks was lost to a compaction or a torn line, and the talk went on from where it was.
    const from = turns.get(parent) ?? (prompt && !parent ? transcript.start : transcript.turn);
    if (prompt || reply) {
      this.id ??= id;
      const time = timeOf(entry.timestamp);
      transcript.turn = from;
      transcript.prompt({ text: prompt, where, id, time });
      transcript.reply({ text: reply, where, time });
    }
    for (const name of [id, entry.uuid]) turns.set(name, prompt ? transcript.turn : from);
  }
}

const isEntry = (value: unknown): boolean =>
  hasFields(value, "parentUuid", "sessionId") ||
  hasFields(value, "type", "uuid", "message", "timestamp") ||
  hasFields(value, "type", "leafUuid") ||
  hasFields(value, "type", "messageId", "snapshot") ||
  hasFields(value, "type", "operation", "sessionId");

export const claudeCodeSession: Format = {
  name: "Claude Code session",
  recognises: (start) => hasRecord(start, isEntry),
  async *read(input) {
    const session = new Session();
    const summaries: Entry[] = [];
    let [chosen, generated, url]: (string | undefined)[] = [];
    let hasSidechain = false;
    for await (const record of records(input)) {
      if ("cause" in record) {
        yield record;
        continue;
      }
      const { data: entry, error } = Entry.safeParse(record.value);
      if (error) yield { where: record.where, cause: causeOf(error, record.value) };
      else if (entry.isSidechain) hasSidechain = true;
      else {
        session.take(entry, record.where);
        if (entry.summary) summaries.push(entry);
        chosen = entry.customTitle ?? chosen;
        generated = entry.aiTitle ?? generated;
        url ??= repositoryPage(entry.prUrl);
      }
    }
    if (hasSidechain && !session.id) return yield { where: "the session", cause: because("subagent") };
    // A file also holds summaries of the project's other sessions.
    const summary = summaries.findLast(({ leafUuid }) => session.turns.has(leafUuid))?.summary;
    yield* session.transcript.findings({
      source: "claude-code",
      id: session.id,
      title: chosen ?? generated ?? summary,
      url,
    });
  },
};
