import { isAgentReport } from "../events/report";
import { LEAST_SOURCES } from "../store/crystals";
import { shareIn } from "../threads/state/subject";
import { LIMITS } from "./limits";
import { hasMark, isLasting } from "./marks";
import { affinity, meanAffinity, type Source } from "./source";
import { highest, overlap, termsIn } from "./topic";

/** Where people talk about the work in hand. */
const TALK = new Set(["message", "comment", "issue", "pull_request", "page", "commit"]);

/** These come out of the chats beside them, and are not independent of those. */
const OUTCOMES = new Set(["commit", "pull_request"]);

/** Something read or watched, or a reply that mostly explains: it was written to be learned from. */
export function teaches({ by, kind, memories }: Source): boolean {
  if (by !== "assistant") return by === "other" && !TALK.has(kind);
  return memories.filter(({ text }) => isLasting(text)).length >= LIMITS.lastingShare * memories.length;
}

export const explains = ({ memories }: Source): boolean =>
  memories.some(({ text }) => isLasting(text) && hasMark("explaining", text));

/** Notes, decisions and talk are sources only if they say something, and mostly in the words of the cluster's topic. */
export function isWitness(source: Source, cluster: readonly Source[]): boolean {
  if (teaches(source)) return true;
  const said = source.memories.filter(({ text, stance, quotes }) =>
    stance === "decision" ? !quotes : isLasting(text) && (source.kind !== "message" || hasMark("explaining", text)),
  );
  if (source.by === "assistant" || OUTCOMES.has(source.kind) || termsIn(said).size < LIMITS.ownTerms) return false;
  const others = cluster.filter(({ container }) => container !== source.container);
  return others.filter(({ topic }) => overlap(source.topic, topic) >= LIMITS.vouched).length >= LEAST_SOURCES - 1;
}

/** Whether one only says again what others have said: a copy, a quotation, or an AI's echo of a packet. */
export function repeats(source: Source, others: readonly Source[]): boolean {
  const own = termsIn(source.memories);
  const elsewhere = others.filter(({ container }) => container !== source.container);
  const isCopy = elsewhere.some(({ memories }) => shareIn(own, termsIn(memories)) >= LIMITS.repeats);
  const earlier = termsIn(elsewhere.filter(({ at }) => at <= source.at).flatMap(({ memories }) => memories));
  const isEcho = shareIn(own, earlier) >= (source.followsPacket ? LIMITS.echoes : LIMITS.repeats);
  return isCopy || (isEcho && source.by === "assistant");
}

/** Those that have something of their own to say. Of two copies, the earlier stays. */
export function witnessesIn(sources: readonly Source[]): Source[] {
  let kept = highest(sources, ({ at }) => -at);
  for (const source of kept.toReversed()) if (repeats(source, kept)) kept = kept.filter((one) => one !== source);
  return kept.filter((source) => isWitness(source, kept));
}

/** A chat or a page is one source, however many of its events speak. So are all the reports of one agent. */
export const countIndependent = (witnesses: readonly Source[]): number =>
  new Set(
    witnesses.map(({ by, kind, platform, container }) => (isAgentReport({ actor: by, kind }) ? platform : container)),
  ).size;

/** The average affinity between sources of different containers. */
export function coherence(sources: readonly Source[]): number {
  const pairs = sources.flatMap((a, at) =>
    sources.slice(0, at).flatMap((b) => (a.container === b.container ? [] : affinity(a, b))),
  );
  return pairs.reduce((a, b) => a + b, 0) / (pairs.length || 1);
}

const link = (a: Source, b: Source): number => (a.container === b.container ? 0 : affinity(a, b));

function isTriangle(a: Source, b: Source, c: Source): boolean {
  const links = [link(a, b), link(a, c), link(b, c)];
  return Math.min(...links) >= Math.max(LIMITS.linked, Math.min(LIMITS.firm, LIMITS.evenness * Math.max(...links)));
}

/** Four in a row on different platforms, within one piece of work. */
function isChain(chain: readonly Source[], sources: readonly Source[]): boolean {
  const last = chain.at(-1);
  if (chain.length > LEAST_SOURCES) return new Set(chain.map(({ platform }) => platform)).size >= LEAST_SOURCES;
  const mayFollow = (next: Source): boolean =>
    !last ||
    (next.thread === last.thread &&
      link(last, next) >= LIMITS.linked &&
      chain.every(({ container }) => container !== next.container));
  return sources.some((next) => mayFollow(next) && isChain([...chain, next], sources));
}

/** Whether some three are each on the topic of both others, or four lead on from each other. Two and a bystander are not. */
export const converge = (sources: readonly Source[]): boolean =>
  sources.some((a, first) =>
    sources.slice(0, first).some((b, second) => sources.slice(0, second).some((c) => isTriangle(a, b, c))),
  ) || isChain([], sources);

/** How well a source fits a cluster. Its own chat doesn't vouch for it. */
export const fit = (source: Source, cluster: readonly Source[]): number =>
  meanAffinity(
    source,
    cluster.filter(({ container }) => container !== source.container),
  );

/** Grows a cluster from a seed, by the source that fits it best, for as long as one fits. */
export function clusterAround(seed: Source, nearby: readonly Source[]): Source[] {
  const cluster = [seed];
  const witnesses = nearby.filter((one) => isWitness(one, nearby));
  while (cluster.length < LIMITS.mostSources) {
    const open = witnesses.filter((one) => !cluster.includes(one));
    const [next] = highest(open, (one) => fit(one, cluster), 1);
    if (!next || fit(next, cluster) < (cluster.length <= LEAST_SOURCES ? LIMITS.joins : LIMITS.joinsLater)) break;
    cluster.push(next);
  }
  return cluster;
}

/** The user's decisions on a cluster's topic, which belong in its article though they are too terse to be its sources. */
export const decisionsOn = (cluster: readonly Source[], nearby: readonly Source[]): Source[] =>
  highest(
    nearby
      .filter((one) => !cluster.includes(one) && meanAffinity(one, cluster) >= LIMITS.decisionJoins)
      .map((one) => ({ ...one, memories: one.memories.filter(({ stance }) => stance === "decision") }))
      .filter(({ memories }) => memories.length),
    (one) => meanAffinity(one, cluster),
    LIMITS.mostDecisions,
  );
