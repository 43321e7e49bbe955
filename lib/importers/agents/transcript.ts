import { MAX_TEXT_LENGTH } from "../../events/event";
import type { Observation, Sighting } from "../../events/observation";
import { clip, letters } from "../../text/fold";
import { hash } from "../../text/hash";
import { because } from "../causes";
import type { Refusal } from "../format";

export type Time = Sighting["time"];

/** One piece of text in a file. */
export interface Said {
  text: string;
  where: string;
  id?: string;
  time?: Time;
}

/** A prompt, and all that the agent wrote between its tool calls until the next one. */
export interface Turn {
  readonly before?: Turn;
  /** The indexes of its sightings. */
  readonly prompt?: number;
  reply?: number;
}

export interface Session extends Pick<Observation, "source" | "isProvisional" | "title" | "url"> {
  /** Without one, the chat is named after its opening. */
  id?: string;
}

/** How many letters of the first reply go into the name of a chat that has no id. Stored names depend on it. */
const OPENING_LETTERS = 80;

export function timeOf(written: string | null | undefined): Time {
  const at = /^\d{4}-\d\d-\d\d/.test(written ?? "") ? Date.parse(written ?? "") : Number.NaN;
  return at > 0 ? { at, timing: "source" } : undefined;
}

/** What was said in one session, gathered while its file is read. */
export class Transcript {
  readonly start: Turn = {};
  /** The turn that the next message belongs to or follows. A rewind sets it back. */
  turn: Turn = this.start;
  private readonly sightings: Sighting[] = [];
  private readonly tooLong = new Map<Sighting, string>();
  private leaf: number | undefined;

  /** `opening` is "gap" for a file that continues another. */
  constructor(private readonly opening: "root" | "gap" = "root") {}

  get hasReply(): boolean {
    return this.sightings.some(({ actor }) => actor === "assistant");
  }

  prompt(said: Said): void {
    if (!said.text.trim()) return;
    const sighting = this.open("user", said.id === undefined ? [] : [said.id], said.time);
    this.append(sighting, said);
    this.turn = { before: this.turn, prompt: this.leaf };
  }

  /**
   * A reply is longer each time that a running session is read, so it has no id, which would fix its text.
   * Intake knows it by the prompt that it follows, and completes it.
   */
  reply(said: Said): void {
    if (!said.text.trim()) return;
    const sighting = this.sightings[this.turn.reply ?? -1] ?? this.open("assistant", [], said.time);
    this.turn.reply ??= this.leaf;
    this.leaf = this.turn.reply;
    this.append(sighting, said);
  }

  private open(actor: "user" | "assistant", ids: string[], time: Time): Sighting {
    const parent = this.turn.reply ?? this.turn.prompt ?? this.opening;
    const sighting: Sighting = { ids, idIsSure: ids.length > 0, kind: "message", actor, text: "", time, parent };
    this.leaf = this.sightings.push(sighting) - 1;
    return sighting;
  }

  private append(sighting: Sighting, { text, where }: Said): void {
    if (this.tooLong.has(sighting)) return;
    const whole = sighting.text ? `${sighting.text}\n\n${text.trim()}` : text.trim();
    if (whole.length > MAX_TEXT_LENGTH) this.tooLong.set(sighting, where);
    sighting.text = clip(whole, MAX_TEXT_LENGTH);
  }

  /**
   * Many sessions open with one prompt, so the start of the reply is part of the name. Undefined until that is there.
   * Only its first paragraph counts, since more may be written.
   */
  private nameByOpening(mayBeCut: boolean): string | undefined {
    const index = this.sightings.findIndex(({ actor }) => actor === "assistant");
    const reply = this.sightings[index]?.text;
    if (reply === undefined) return undefined;
    const [paragraph = ""] = reply.split("\n\n", 1);
    const start = letters(paragraph).slice(0, OPENING_LETTERS);
    const isLast = paragraph === reply && index === this.sightings.length - 1;
    if (mayBeCut && isLast && start.length < OPENING_LETTERS && !/[.!?。！？]$/.test(reply)) return undefined;
    return hash([...this.sightings.slice(0, index).map(({ text }) => letters(text)), start], 16);
  }

  /** `mayBeCut` says that the file may end in the middle of its last message. */
  *findings({ id, ...session }: Session, mayBeCut = false): Generator<Observation | Refusal> {
    for (const where of this.tooLong.values()) yield { where, cause: because("messageCut") };
    const { sightings, leaf } = this;
    const container = id ?? this.nameByOpening(mayBeCut);
    if (!sightings.length) yield { where: "the session", cause: because("nothingSaid") };
    else if (!container) yield { where: "the session", cause: because("noReply") };
    else yield { ...session, origin: "file", container, ...(!id && { isProvisional: true }), sightings, leaf };
  }
}
