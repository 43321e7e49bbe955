import { Conversation } from "../../events/conversation";
import type { Container, LoggedEvent } from "../../events/event";
import type { Encoder } from "../../models/embedding/encoder";
import { db, hasAny, present } from "../../store/database";
import { eventsIn } from "../../store/log";
import type { Meaning } from "../../store/meanings";
import { hash } from "../../text/hash";
import { plain, proseLines } from "../../text/sentences";
import { hasCue } from "../cues";
import { commitSubject, isOwnCommit } from "../state/commits";
import { replyOf } from "../state/ideas";
import { SENTENCE_TOKENS } from "../state/labels";
import { listOf } from "../state/options";
import { isRemark } from "../state/state";
import { isOutput, ownSentences, unquoted, type VectorOf } from "../state/utterances";
import weights from "../state/weights/meaning.json" with { type: "json" };
import { averageOf, centred, type Vector } from "./vectors";

/** Raise it when `meaningsOf` changes, or the classifier is trained again, and every meaning is made anew. */
export const MEANING_VERSION = 1;

/** The start of a text says what it is about, and each token costs about a millisecond. */
const EVENT_TOKENS = 96;
const TEXT_READ = 4000;
const HASH_LENGTH = 10;
const MOST_OPTIONS = 8;

const keyOf = (sentence: string): string => hash([sentence], HASH_LENGTH);

export const vectorFrom = (embedding: Float32Array): Vector => centred(embedding, weights.centre);

function sentencesToEmbed(event: LoggedEvent): string[] {
  if (isOwnCommit(event)) return [commitSubject(event)];
  return isRemark(event) ? ownSentences(event.text).flatMap(({ text }) => (isOutput(text) ? [] : unquoted(text))) : [];
}

/** The options among which a message picks one by describing it. */
async function optionsFor(event: LoggedEvent, home: Container | undefined): Promise<string[]> {
  const isSelecting = event.actor === "user" && ownSentences(event.text).some(({ text }) => hasCue("selecting", text));
  const conversation = isSelecting ? new Conversation(await eventsIn(event.container), home) : undefined;
  const answered = conversation?.parent(conversation.get(event.key) ?? event);
  return answered?.actor === "assistant"
    ? listOf(replyOf(answered.text))
        .slice(0, MOST_OPTIONS)
        .map(({ whole }) => whole)
    : [];
}

/** A page or a video is known by its title too. A chat's title is left out, since a chat can drift from it. */
function startOf({ text, kind }: LoggedEvent, home: Container | undefined): string {
  const start = text.slice(0, TEXT_READ);
  const prose = plain(proseLines(start).join("\n")).trim() || start;
  const title = kind === "message" || kind === "commit" ? undefined : home?.title?.replace(/ · .*/, "");
  return title && !prose.startsWith(title) ? `${title}. ${prose}` : prose;
}

/** Gives a meaning for every event: one that is left without is asked for again. */
export async function meaningsOf(events: LoggedEvent[], encoder: Encoder): Promise<Meaning[]> {
  const homes = await db.containers.bulkGet(events.map(({ container }) => container));
  const starts = events.map((event, at) => startOf(event, homes[at]));
  const wholes = await encoder.embed(starts, EVENT_TOKENS);
  const parts = await Promise.all(
    events.map(async (event, at) => [...sentencesToEmbed(event), ...(await optionsFor(event, homes[at]))]),
  );
  const texts = [...new Set(parts.flat())];
  const vectors = new Map((await encoder.embed(texts, SENTENCE_TOKENS)).map((one, at) => [texts[at], vectorFrom(one)]));
  return events.map((event, at) => ({
    event: event.key,
    container: event.container,
    vector: vectorFrom(wholes[at] as Float32Array),
    sentences: new Map(parts[at]?.map((text) => [keyOf(text), vectors.get(text) as Vector])),
  }));
}

/** Finds the vectors of these events' sentences. It finds none while the embedding model is off. */
export async function sentenceVectors(events: readonly LoggedEvent[]): Promise<VectorOf> {
  const keys = (await hasAny(db.meanings))
    ? events.filter(({ actor }) => actor !== "assistant").map(({ key }) => key)
    : [];
  const rows = new Map(present(await db.meanings.bulkGet(keys)).map((row) => [row.event, row]));
  return (event, text) => rows.get(event.key)?.sentences.get(keyOf(text));
}

/** What a thread is about, unless one of its events has no meaning yet. */
export async function vectorOfThread(events: readonly LoggedEvent[]): Promise<Vector | undefined> {
  if (!(await hasAny(db.meanings))) return undefined;
  const vectors = present(await db.meanings.bulkGet(events.map(({ key }) => key))).map(({ vector }) => vector);
  return vectors.length === events.length ? averageOf(vectors) : undefined;
}
