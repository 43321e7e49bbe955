import type { LoggedEvent } from "../../events/event";
import { type Exchange, sightedExchanges } from "../../events/exchange";
import { isUnplaced, type Observation, type Sighting } from "../../events/observation";
import { tracesOf } from "../../events/traces";
import { hash } from "../../text/hash";
import { db } from "../database";

const LENGTH = 20;

/** Two chats that each have an id are two chats, so what had one is sought only in files without ids. */
const ofTrace = (source: string, hadId: boolean, trace: string): string =>
  hash(["trace", source, Number(hadId), trace], LENGTH);
/** Of an exchange from a file without ids that was forgotten by itself. It never buries the rest of a chat. */
const ofLoneTrace = (source: string, trace: string): string => hash(["lone trace", source, trace], LENGTH);
/** Spares the search on every source of which nothing was forgotten. */
const ANY = "";

/** Keeps a forgotten chat's exchanges from coming back under another id. */
export function buryExchanges(
  source: string,
  exchanges: Exchange[],
  { hadId, isLoose }: { hadId: boolean; isLoose: boolean },
): Promise<unknown> {
  const traces = tracesOf(exchanges, { are: "laid", isLoose, isWhole: true }).flatMap((each) =>
    Object.values(each).flat(),
  );
  return db.tombstones.bulkPut(
    [...new Set([ANY, ...traces])].map((trace) => ({ hash: ofTrace(source, hadId, trace) })),
  );
}

/** The sightings that were in a forgotten chat, and whether they show this to be that chat. */
export async function findBuried(observation: Observation): Promise<{ sightings: Set<Sighting>; isThatChat: boolean }> {
  const { source, origin, isLoose = false, isProvisional } = observation;
  const kinds = isUnplaced(observation) ? [false, true] : isProvisional ? [] : [false];
  const laid = await db.tombstones.bulkGet(kinds.map((hadId) => ofTrace(source, hadId, ANY)));
  const wanted = kinds.filter((_, index) => laid[index]);
  const has = async (traces: string[]): Promise<boolean> =>
    (await db.tombstones.bulkGet(wanted.flatMap((hadId) => traces.map((trace) => ofTrace(source, hadId, trace))))).some(
      Boolean,
    );

  // What is said before Baton's eyes was in no file.
  const exchanges = wanted.length
    ? sightedExchanges(observation).filter(({ time }) => time?.timing !== "witnessed")
    : [];
  const traces = tracesOf(exchanges, { are: "sought", isLoose, isWhole: origin === "file" });
  const [telling, slight] = await Promise.all([
    Promise.all(traces.map((each) => has(each.telling))),
    Promise.all(traces.map((each) => has(each.slight))),
  ]);
  const [first, ...more] = traces.filter((_, index) => telling[index]);
  // One exchange in common, after which both go on differently, is a stock opening.
  const isThatChat =
    first !== undefined &&
    (more.length > 0 || first === traces.findLast((each) => each.telling.length) || (await has(first.last)));
  const buried = exchanges.filter((_, index) => telling[index] || slight[index]);
  return { sightings: new Set(buried.flatMap(({ messages }) => messages)), isThatChat };
}

/** The hashes that keep the chosen ones of a stand-in's exchanges from coming back when their chat is met under its id. */
export function ofLoneExchanges(
  source: string,
  exchanges: Exchange<LoggedEvent>[],
  { isLoose, gone }: { isLoose: boolean; gone: ReadonlySet<number> },
): string[] {
  const traces = tracesOf(exchanges, { are: "laid", isLoose, isWhole: true })
    .filter((_, index) => exchanges[index]?.messages.some(({ key }) => gone.has(key)))
    .flatMap(({ telling, slight }) => [...telling, ...slight]);
  return [ANY, ...traces].map((trace) => ofLoneTrace(source, trace));
}

/** The sightings of exchanges that `ofLoneExchanges` keeps out. */
export async function findLoneBuried(observation: Observation): Promise<Set<Sighting>> {
  const { source, origin, isLoose = false } = observation;
  if (!(await db.tombstones.get(ofLoneTrace(source, ANY)))) return new Set();
  const exchanges = sightedExchanges(observation).filter(({ time }) => time?.timing !== "witnessed");
  const found = await Promise.all(
    tracesOf(exchanges, { are: "sought", isLoose, isWhole: origin === "file" }).map(({ telling, slight }) =>
      db.tombstones.bulkGet([...telling, ...slight].map((trace) => ofLoneTrace(source, trace))),
    ),
  );
  return new Set(exchanges.flatMap(({ messages }, index) => (found[index]?.some(Boolean) ? messages : [])));
}
