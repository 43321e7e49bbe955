import type { Observation } from "../../events/observation";
import { hash } from "../../text/hash";
import { because } from "../causes";
import { type Format, hasFields, type Refusal } from "../format";
import { records } from "../records";
import { type CodexRecord, codexRecord, type Message, messageIn } from "./codex-record";
import { hasRecord, repositoryPage } from "./session-records";
import { type Time, Transcript, timeOf } from "./transcript";

/** A fork's copy of its parent is written at once, each line stamped with the time of copying. */
const COPYING_MS = 2000;
const RECORD_TYPES = ["session_meta", "response_item", "event_msg", "turn_context"];

/** Quoted text is never read as a statement of the user's. */
const quoted = (text: string): string => `Written by the agent that started this one:\n\n${text}`.replace(/^/gm, "> ");

class Rollout {
  private readonly shown: Transcript;
  /** Stands in for `shown` in a rollout that has no events. It also holds injected context, which is only guessed at. */
  private model: Transcript | undefined = new Transcript();
  private readonly subagent: unknown;
  private readonly seen = new Set<string>();
  private id: string | undefined;
  private title: string | undefined;
  private last: Message | undefined;
  private isCopy: boolean;
  private isReview = false;

  constructor(private readonly meta: CodexRecord | undefined) {
    const { id, forked_from_id, history_base, source } = meta?.payload ?? {};
    this.shown = new Transcript(history_base ? "gap" : "root");
    this.subagent = source?.subagent;
    this.isCopy = !history_base && forked_from_id !== undefined;
    // The user's fork is a branch of the chat that it repeats.
    this.id = this.isCopy && !this.subagent ? forked_from_id : id;
  }

  take(record: CodexRecord, where: string): void {
    const { type, ordinal, payload } = record;
    if (ordinal !== undefined && ordinal < (this.meta?.payload.subagent_history_start_ordinal ?? 0)) return;
    // Older forks name their parent only by repeating its first line.
    if (type === "session_meta" && !this.last && payload.id !== this.meta?.payload.id) this.isCopy = true;
    const time = this.timeOf(record);
    if (this.isCopy && this.subagent) return;
    if (this.isCopy && type === "session_meta") this.id = payload.forked_from_id ?? payload.id ?? this.id;
    this.title = payload.thread_name ?? this.title;
    // A review's prompt is Codex's own, and its verdict is repeated after it.
    const step = payload.item?.type ?? payload.type ?? "";
    if (/^entered_?review/i.test(step)) this.isReview = true;
    if (/^exited_?review|^turn_aborted|^task_complete/i.test(step)) this.isReview = false;
    if (step === "thread_rolled_back" && this.isNew(record, step)) this.rewind(payload.num_turns ?? 0);

    const message = this.isReview ? undefined : messageIn(record);
    if (message?.text && this.isNew(record, `${message.layer} ${message.text}`)) this.say(message, where, time);
  }

  private timeOf({ timestamp, payload }: CodexRecord): Time {
    const [time, began] = [timeOf(timestamp), timeOf(this.meta?.timestamp)];
    // Ids are version 7 UUIDs, which sort by time.
    const isOwnTurn = (payload.turn_id ?? "") > (this.meta?.payload.id ?? "");
    if (isOwnTurn || (time?.at ?? 0) - (began?.at ?? 0) > COPYING_MS) this.isCopy = false;
    return time && !this.isCopy ? time : began && { at: began.at, timing: "estimated" };
  }

  /** In a copy, and without a time, equal lines may be different messages. */
  private isNew({ timestamp, payload }: CodexRecord, content: string): boolean {
    const mark = payload.item?.id ?? (this.isCopy ? undefined : timestamp);
    return !mark || this.seen.size < this.seen.add(hash([mark, content], 16)).size;
  }

  private rewind(turns: number): void {
    for (let left = turns; left > 0 && this.shown.turn.before; left--) this.shown.turn = this.shown.turn.before;
  }

  private say(message: Message, where: string, time: Time): void {
    const { layer, isPrompt, text, id } = message;
    if (layer !== "model") {
      const { last } = this;
      if (last && last.layer !== layer && last.isPrompt === isPrompt && last.text === text) return;
      [this.last, this.model] = [message, undefined];
    }
    const transcript = layer === "model" ? this.model : this.shown;
    if (isPrompt) transcript?.prompt({ text: this.subagent ? quoted(text) : text, where, id, time });
    else transcript?.reply({ text, where, time });
  }

  findings(): Iterable<Observation | Refusal> {
    if (this.subagent && !hasFields(this.subagent, "thread_spawn"))
      return [{ where: "the session", cause: because("background") }];
    const { id, model, shown } = this;
    const title = this.title ?? (this.subagent ? "A Codex subagent's task" : undefined);
    const url = repositoryPage(this.meta?.payload.git?.repository_url);
    return (model?.hasReply ? model : shown).findings({ source: "codex", id, title, url });
  }
}

const isRecord = (value: unknown): boolean =>
  (hasFields(value, "payload") && RECORD_TYPES.includes(codexRecord(value)?.type ?? "")) ||
  hasFields(value, "id", "timestamp", "instructions") ||
  (hasFields(value, "record_type") && JSON.stringify(value) === '{"record_type":"state"}');

export const codexRollout: Format = {
  name: "Codex rollout",
  recognises: (start) => hasRecord(start, isRecord),
  async *read(input) {
    let rollout: Rollout | undefined;
    for await (const line of records(input)) {
      if ("cause" in line) {
        yield line;
        continue;
      }
      const record = codexRecord(line.value);
      if (!record) continue;
      rollout ??= new Rollout(record.type === "session_meta" ? record : undefined);
      rollout.take(record, line.where);
    }
    yield* rollout?.findings() ?? [];
  },
};
