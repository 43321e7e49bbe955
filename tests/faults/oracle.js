import { isDeepStrictEqual } from "node:util";

const SHOWN = 300;
const SEARCHES = 6;
/** A hash of the packet, with the ids that are in it. */
const SEAL = /(?<= ends) \w+(?=»\s*$)/;

/** Something was lost, doubled or derived differently. */
export class Loss extends Error {}

const parseLines = (text) => text.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));

async function output(rig, script) {
  const { stdout, stderr } = await rig.sh(script);
  if (stderr) throw new Loss(`${script}: ${stderr}`);
  return stdout;
}

/** Pairs of a folder's name and the text of the file in it. */
async function filesIn(rig, folder, file) {
  const script = `for one in $(ls ${folder}); do echo "==> $one"; cat "${folder}/$one/${file}"; echo; done`;
  const parts = (await output(rig, script)).split(/^==> (\w+)\n/m).slice(1);
  return parts.flatMap((name, at) => (at % 2 ? [] : [[name, parts[at + 1]]]));
}

function compare(part, found, expected) {
  const [extra, missing] = [[...found], []];
  for (const item of expected) {
    const at = extra.findIndex((one) => isDeepStrictEqual(one, item));
    if (at < 0) missing.push(item);
    else extra.splice(at, 1);
  }
  if (!extra.length && !missing.length) return [];
  const [is, should] = [extra[0] ?? "", missing[0] ?? ""];
  const from = Math.max(0, [...should].findIndex((letter, at) => letter !== is[at]) - SHOWN / 3);
  const shown = (text) => JSON.stringify(text.slice(from, from + SHOWN));
  return [
    `${part}: ${missing.length} missing, ${extra.length} too many\n  has    ${shown(is)}\n  should ${shown(should)}`,
  ];
}

/**
 * Waits until the service worker has worked through the queue by itself, checks that the log holds each of `lines`
 * once and nothing else, and gives all that is derived. Ids that are minted are replaced by the events they stand for.
 * Where `isLive`, the site mints the ids of chats and messages too, and what follows their times is left out, since
 * those are of the run and its clock: the order of hits, the direction of edges, and the topics chosen for a memory.
 */
export async function outcomeOf(rig, lines, { isLive = false } = {}) {
  await rig.ask("rest");
  const events = parseLines(await output(rig, "cat events.jsonl"));
  const nameOf = ({ source, container, id, text }) => (isLive ? `${source} ${text}` : `${source} ${container} ${id}`);
  const told = (event) => `${nameOf(event)} ${event.actor} ${event.text.trim()}`;
  const faults = compare("events", events.map(told), lines.map(told));
  if (events.some(({ thread }) => !thread)) faults.push("An event has no thread.");
  if (faults.length) throw new Loss(faults.join("\n"));

  const names = new Map();
  const threads = new Map();
  for (const event of events.toSorted((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1))) {
    threads.set(event.thread, [...(threads.get(event.thread) ?? []), nameOf(event)]);
    if (!names.has(event.thread)) names.set(event.thread, `<${nameOf(event)}>`);
    if (isLive) names.set(event.id, event.text).set(event.container, event.source);
  }
  const minted = new RegExp([...names.keys()].join("|"), "g");
  const named = (texts) => texts.map((text) => text.replace(minted, (id) => names.get(id))).sort();
  const files = async (...where) => (await filesIn(rig, ...where)).map((pair) => pair.join(" "));

  const inOrder = (items) => (isLive ? items.toSorted() : items);
  const searches = [];
  for (let at = 0; at < SEARCHES; at++) {
    const { text } = lines[Math.floor((at * lines.length) / SEARCHES)];
    const query = text.slice(0, 60).replace(/[^\p{L}\p{N}]+/gu, " ");
    const hits = parseLines(
      await output(rig, `search --json --events --limit ${isLive ? lines.length : 5} -- '${query}'`),
    );
    if (!hits.length) throw new Loss(`Nothing is found for "${query}".`);
    searches.push(`${query}: ${inOrder(hits.map(nameOf)).join(", ")}`);
  }
  const memories = (await rig.ask("rows", "memories")).map((row) =>
    JSON.stringify(Object.entries(isLive ? { ...row, at: 0, container: "", keys: [] } : row).sort()),
  );
  return {
    threads: [...threads.values()].map(String).sort(),
    states: named(await files("threads", "state.json")),
    packets: named(await files("threads", "packet.md")).map((text) => text.replace(SEAL, "")),
    memories,
    edges: (await rig.ask("rows", "edges")).map(({ from, type, to }) => `${type} ${inOrder([from, to])}`),
    crystals: named((await filesIn(rig, "crystals", "crystal.json")).map(([, text]) => text)),
    searches,
  };
}

/** A clock that is set back turns some edges round, and an edge's type and a memory's confidence follow from its direction. */
export const withoutDirection = (outcome) => ({
  ...outcome,
  memories: outcome.memories.map((row) => row.replace(/\["confidence",[\d.]+\],/, "")),
  edges: outcome.edges.map((edge) => edge.replace(/^\w+ /, "")),
});

export function expectSame(outcome, undisturbed) {
  const faults = Object.keys(undisturbed).flatMap((part) => compare(part, outcome[part], undisturbed[part]));
  if (faults.length) throw new Loss(faults.join("\n"));
}
