import { containerName } from "../events/event";
import type { Observation } from "../events/observation";
import { chatgptExport } from "./chatgpt";
import { binaryKind } from "./decode";
import { eventLines } from "./event-lines";
import { type Format, hasFields, type Refusal } from "./format";
import { records } from "./records";

const FORMATS: Format[] = [chatgptExport, eventLines];
const ACCEPTED = "Baton reads ChatGPT's conversations.json, and events as JSON Lines.";
/** A file that shows no known record in this many is some other kind of file. */
const RECORDS_TO_RECOGNISE = 50;
const BATCH_EVENTS = 1000;
const BATCH_CHARACTERS = 8_000_000;

export interface Batch {
  observations: Observation[];
  refusals: Refusal[];
}

/** Joins the observations of one container, as a file of events has one for each line. */
function gather(gathered: Map<string, Observation>, observation: Observation): void {
  const name = containerName(observation.source, observation.container);
  const first = gathered.get(name);
  if (!first) return void gathered.set(name, observation);
  const offset = first.sightings.length;
  for (const sighting of observation.sightings)
    first.sightings.push(
      typeof sighting.parent === "number" ? { ...sighting, parent: sighting.parent + offset } : sighting,
    );
  if (observation.leaf !== undefined) first.leaf = observation.leaf + offset;
  first.title ??= observation.title;
  first.url ??= observation.url;
}

function describe(first: unknown, refusal: Refusal | undefined): string {
  if (hasFields(first, "chat_messages")) return "seems to be a Claude export";
  if (first !== undefined) return "is JSON of another kind";
  return refusal ? `can't be read as JSON (${refusal.where}: ${refusal.cause})` : "is empty";
}

/** Reads a file in batches, in bounded memory. The format is found from the content. Throws if it is none of ours. */
export async function* readFile(file: File, onProgress: (bytes: number) => void): AsyncGenerator<Batch> {
  const kind = await binaryKind(file);
  if (kind) throw new Error(`${file.name} ${kind}. ${ACCEPTED}`);

  let format: Format | undefined;
  let first: unknown;
  let [gathered, refusals] = [new Map<string, Observation>(), [] as Refusal[]];
  let [events, characters] = [0, 0];
  for await (const record of records(file, onProgress)) {
    if ("value" in record) {
      first ??= record.value;
      format ??= FORMATS.find((candidate) => candidate.recognises(record.value));
    }
    const result =
      "value" in record ? (format?.read(record.value) ?? "it is neither an event nor a conversation") : record.cause;
    if (typeof result === "string") refusals.push({ where: record.where, cause: result });
    else {
      events += result.sightings.length;
      for (const { text } of result.sightings) characters += text.length;
      gather(gathered, result);
    }
    if (!format && refusals.length >= RECORDS_TO_RECOGNISE) break;
    if (events + refusals.length >= BATCH_EVENTS || characters >= BATCH_CHARACTERS) {
      yield { observations: [...gathered.values()], refusals };
      [gathered, refusals, events, characters] = [new Map(), [], 0, 0];
    }
  }
  if (!format) throw new Error(`${file.name} ${describe(first, refusals[0])}. ${ACCEPTED}`);
  yield { observations: [...gathered.values()], refusals };
}
