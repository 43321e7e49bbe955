import { Conversation } from "../../events/conversation";
import { awaitsId, type Container, containerName, type LoggedEvent } from "../../events/event";
import { type Exchange, loggedExchanges, sightedExchanges, wordMarks } from "../../events/exchange";
import { isUnplaced, type Observation, type Sighting, without } from "../../events/observation";
import { openingClues, replay } from "../../events/provisional";
import { redact } from "../../events/redact";
import { bareWords } from "../../events/resemblance";
import { letters } from "../../text/fold";
import { hash } from "../../text/hash";
import { sentences } from "../../text/sentences";
import { db } from "../database";
import { eventsIn, findContainer } from "../log";
import { buryExchanges, findBuried, findLoneBuried, ofLoneExchanges } from "./buried-exchanges";

const LENGTH = 20;
/** A page and an export spell a reply differently, but seldom within this many letters of its start. */
const REPLY_OPENING = 80;
/** A message with fewer letters than this is said many times, and is known only together with the one before it. */
const TELLING_LETTERS = 20;

/** A shorter id may be a mere number, which another container of the source has too. */
const UNIQUE_ID = 16;

// Tombstones travel in backups, so no recipe for a hash in this file may ever change.
const ofContainer = (name: string): string => hash(["container", name], LENGTH);
const ofClue = (clue: string): string => hash(["clue", clue], LENGTH);
/** Marks a chat that has buried messages. Their own tombstones don't name it, since its id may yet change. */
const ofGaps = (name: string): string => hash(["gaps", name], LENGTH);
/** Marks a container of which the user forgot events, and did not merely pause it. */
const ofLosses = (name: string): string => hash(["losses", name], LENGTH);
const ofEvent = (name: string, id: string): string => hash(["event", name, id], LENGTH);
const ofId = (source: string, actor: string, id: string): string => hash(["id", source, actor, id], LENGTH);
/** Marks a forgotten chat that its words tell from another with the same opening, and so with the same made-up id. */
const ofTelling = (name: string): string => hash(["telling", name], LENGTH);

const isTelling = (exchanges: Exchange[]): boolean => exchanges.some((exchange) => wordMarks(exchange).length);

const has = async (hashes: string[]): Promise<boolean> => (await db.tombstones.bulkGet(hashes)).some(Boolean);
const bury = (hashes: string[]): Promise<unknown> => db.tombstones.bulkPut(hashes.map((hash) => ({ hash })));

async function buryExpired(hashes: string[]): Promise<void> {
  const held = await db.tombstones.bulkGet(hashes);
  await db.tombstones.bulkPut(hashes.flatMap((hash, at) => (held[at] ? [] : [{ hash, isExpiry: true as const }])));
}

function gist({ actor, text }: Sighting): string {
  const said = letters(text) || text;
  return actor === "assistant" ? said.slice(0, REPLY_OPENING) : said;
}

/** The tombstones that bury a message, and those that show it to be buried. */
type Marks = "laid" | "sought";

/** A prompt is also known by its bare words, since each reading names its attachments and numbers its lists its own way. */
function ofText(observation: Observation, sighting: Sighting, are: Marks): string[] {
  const bare = sighting.actor === "assistant" ? "" : bareWords(sighting.text);
  const texts = new Set([sighting.text, bare || sighting.text]);
  return [...texts].flatMap((text) => ofWording(observation, { ...sighting, text }, are));
}

const sureIds = ({ ids, idIsSure }: Sighting): string[] => (idIsSure ? ids : []);

const ofMessage = (observation: Observation, sighting: Sighting, are: Marks): string[] => [
  ...sureIds(sighting).map((id) => ofId(observation.source, sighting.actor, id)),
  ...ofText(observation, sighting, are),
];

const soughtFor = (observation: Observation, sighting: Sighting, names: string[]): string[] => [
  ...names.flatMap((name) => sureIds(sighting).map((id) => ofEvent(name, id))),
  ...ofMessage(observation, sighting, "sought"),
];

function ofWording({ source, sightings }: Observation, sighting: Sighting, are: Marks): string[] {
  const { actor, idIsSure, parent } = sighting;
  const said = gist(sighting);
  const previous = typeof parent === "number" ? sightings[parent] : undefined;
  const before =
    said.length >= TELLING_LETTERS ? undefined : previous ? gist(previous) : parent === "root" ? "" : undefined;
  const byText = (hadSureId: boolean, ...place: string[]): string =>
    hash(["text", source, actor, said, Number(hadSureId), ...place], LENGTH);
  // When either look did not show what came before, the text alone decides: better to lose an "ok" than to leak.
  const [laidAt, soughtAt] =
    before === undefined
      ? [[[], ["anywhere"]], [[]]]
      : [
          [[], ["after", before]],
          [["anywhere"], ["after", before]],
        ];
  // Two sure ids that differ are two messages.
  const comparable = idIsSure ? [false] : [false, true];
  return are === "laid"
    ? laidAt.map((place) => byText(idIsSure, ...place))
    : comparable.flatMap((hadSureId) => soughtAt.map((place) => byText(hadSureId, ...place)));
}

export async function buryContainer(container: Container, events: LoggedEvent[]): Promise<void> {
  const { source, names, standsFor, clues = [] } = container;
  const exchanges = loggedExchanges(events);
  await bury([
    ...names.map(ofContainer),
    ...(awaitsId(container) && !standsFor ? clues.map(ofClue) : []),
    ...(isTelling(exchanges) ? names.map(ofTelling) : []),
  ]);
  if (exchanges.length) await buryExchanges(source, exchanges, { hadId: !standsFor, isLoose: standsFor === "rows" });
}

/** Keeps out the events `gone` of a container that has `all`, and leaves the container open to others. */
export async function buryEvents(
  container: Container,
  all: LoggedEvent[],
  gone: ReadonlySet<number>,
  isExpiry: boolean,
): Promise<void> {
  if (!gone.size) return;
  const { source, names, standsFor, clues = [] } = container;
  const [observation, { order }] = [replay(all, container), new Conversation(all)];
  const laid = observation.sightings
    .filter((_, index) => gone.has(order[index]?.key ?? -1))
    .flatMap((sighting) => [
      ...sureIds(sighting).flatMap((id) => [
        ...names.map((name) => ofEvent(name, id)),
        ...(id.length >= UNIQUE_ID || awaitsId(container) ? [ofId(source, sighting.actor, id)] : []),
      ]),
      ...ofText(observation, sighting, "laid"),
      // A page's text is met again in other pieces.
      ...(sighting.kind === "message" || sighting.idIsSure
        ? []
        : names.flatMap((name) => [...ofSentences(name, sighting.text), ...ofParagraphs(name, sighting.text)])),
    ]);
  const known = [...names, ...(awaitsId(container) && !standsFor ? clues : [])];
  const lone = standsFor ? ofLoneExchanges(source, loggedExchanges(all), { isLoose: standsFor === "rows", gone }) : [];
  const hashes = [...new Set([...known.map(ofGaps), ...names.map(ofLosses), ...laid, ...lone])];
  await (isExpiry ? buryExpired(hashes) : bury(hashes));
}

/** Whether the tombstones `laid` name a whole container. */
export const isClosedBy = (laid: ReadonlySet<string>, { names }: Container): boolean =>
  names.some((name) => laid.has(ofContainer(name)));

/** The keys of a container's events that the tombstones `laid` show to have been forgotten elsewhere. */
export async function forgottenBy(laid: ReadonlySet<string>, container: Container): Promise<number[]> {
  const marks = container.names.map(ofLosses);
  if (!marks.some((mark) => laid.has(mark)) && !(await has(marks))) return [];
  const all = await eventsIn(container.key);
  const [observation, { order }] = [replay(all, container), new Conversation(all)];
  const isGone = observation.sightings.map((sighting) =>
    soughtFor(observation, sighting, container.names).some((mark) => laid.has(mark)),
  );
  return order.flatMap(({ key }, index) => (isGone[index] ? [key] : []));
}

export async function buryMessages(observation: Observation, sightings: Sighting[]): Promise<void> {
  if (!sightings.length) return;
  const laid = sightings.flatMap((sighting) => ofMessage(observation, sighting, "laid"));
  const clues = observation.isProvisional ? openingClues(observation) : [];
  await bury([...[containerName(observation.source, observation.container), ...clues].map(ofGaps), ...laid]);
}

/** What was kept out under a chat's earlier ids stays out under its present one. */
export async function inheritTombstones({ source, container }: Observation, chatIds: readonly string[]): Promise<void> {
  for (const mark of [ofContainer, ofGaps])
    if (await has(chatIds.map((id) => mark(containerName(source, id)))))
      await bury([mark(containerName(source, container))]);
}

export const isBuried = (source: string, container: string): Promise<boolean> =>
  has([ofContainer(containerName(source, container))]);

async function withoutForgotten(observation: Observation): Promise<Observation> {
  const { source, container, isLoose = false, title } = observation;
  const name = containerName(source, container);
  // A chat forgotten or paused before it had a lasting id is known by its opening, which later looks may not show.
  const clues = openingClues(observation);
  if (await has(clues.map(ofClue))) await bury([ofContainer(name)]);
  if (await has(clues.map(ofGaps))) await bury([ofGaps(name)]);
  const hasOwnId = !isUnplaced(observation);
  const goesByWords = async (): Promise<boolean> =>
    !hasOwnId && !isLoose && (await has([ofTelling(name)])) && isTelling(sightedExchanges(observation));

  if (!(await isBuried(source, container)) || (await goesByWords())) {
    const { sightings, isThatChat } = await findBuried(observation);
    // Rows with no title may be of several chats, and a chat that is still stored was not the one forgotten.
    const losesOnlyThose = hasOwnId ? isThatChat && (await findContainer(source, container)) : isLoose && !title;
    if (losesOnlyThose || (isLoose && !isThatChat)) return without(observation, (sighting) => sightings.has(sighting));
    if (!isThatChat) return observation;
  }
  if (hasOwnId) {
    // What is seen of it only now must not come in through a file without ids either.
    await bury([ofContainer(name)]);
    await buryExchanges(source, sightedExchanges(observation), { hadId: true, isLoose });
  }
  return { ...observation, sightings: [] };
}

/** An observation without what the user has kept out of the store. Runs inside `write`. */
export async function withoutBuried(whole: Observation): Promise<Observation> {
  const rest = await withoutForgotten(whole);
  const lone = await findLoneBuried(rest);
  const observation = lone.size ? without(rest, (sighting) => lone.has(sighting)) : rest;
  const { source, container, sightings } = observation;
  const name = containerName(source, container);
  // A file without ids may hold any chat's buried messages.
  if (!isUnplaced(observation) && !(await has([ofGaps(name)]))) return observation;
  const found = await Promise.all(sightings.map((sighting) => has(soughtFor(observation, sighting, [name]))));
  // A reply tells what it answers, and may have ended after the user left its chat.
  const answersBuried = ({ actor, parent }: Sighting): boolean =>
    actor === "assistant" &&
    typeof parent === "number" &&
    sightings[parent]?.actor === "user" &&
    found[parent] === true;
  const buried = new Set(sightings.filter((sighting, index) => found[index] || answersBuried(sighting)));
  return without(observation, (sighting) => buried.has(sighting));
}

const ofSentences = (name: string, text: string): string[] =>
  sentences(text).map((sentence) => hash(["sentence", name, letters(sentence.text)], LENGTH));

/** Code and tables have no sentences. */
const ofParagraphs = (name: string, text: string): string[] =>
  text
    .split("\n\n")
    .map(letters)
    .flatMap((said) => (said ? [hash(["paragraph", name, said], LENGTH)] : []));

/** For what was typed into a page, and will be met again among the page's other text. */
export async function burySentences(name: string, texts: string[]): Promise<void> {
  if (texts.length) await bury([ofGaps(name), ...texts.flatMap((text) => ofSentences(name, text))]);
}

export async function withoutBuriedSentences(name: string, blocks: string[]): Promise<string[]> {
  if (!(await has([ofGaps(name)]))) return blocks;
  const found = await Promise.all(
    blocks.map((block) => has([...ofSentences(name, block), ...ofParagraphs(name, redact(block))])),
  );
  return blocks.filter((_, index) => !found[index]);
}
