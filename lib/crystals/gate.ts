import { groupBy } from "../events/group-by";
import { passagesOf } from "../store/citations";
import { type Article, LEAST_SOURCES } from "../store/crystals";
import { coherence, converge, countIndependent, explains, fit, witnessesIn } from "./cluster";
import { LIMITS } from "./limits";
import type { Source } from "./source";
import { overlap, type Rarity, termsIn, topicOf } from "./topic";

/** Why something is not made a crystal. */
export type Fault = "tooFewSources" | "incoherent" | "ungrounded" | "thin" | "oneSided" | "twin";

const pointsOf = ({ body }: Article) => passagesOf(body).filter(({ text }) => text && !/^#{1,6} /.test(text));

/** Whether these are enough independent sources on one topic. Sources that converge across platforms need less. */
function clusterFault(cluster: readonly Source[]): Fault | undefined {
  const all = witnessesIn(cluster);
  const platforms = new Set(all.map(({ platform }) => platform)).size;
  // Chats with one tool about one project share their words whatever they say, so there each has to give a reason.
  const witnesses = platforms > 1 ? all : all.filter(explains);
  if (countIndependent(witnesses) < LEAST_SOURCES) return "tooFewSources";
  const least = LIMITS.coherent[Math.min(platforms, LIMITS.coherent.length) - 1] ?? 1;
  return coherence(witnesses) < least || !converge(witnesses) ? "incoherent" : undefined;
}

/** A cluster without as many of its last sources, which fit least, as it takes for it to have no fault. */
export const soundPart = (cluster: readonly Source[]): Source[] | undefined =>
  cluster.map((_, dropped) => cluster.slice(0, cluster.length - dropped)).find((part) => !clusterFault(part));

/** Whether every line cites a source, and the whole says more than any one of them. It suits a model's article too. */
export function articleFault(article: Article): Fault | undefined {
  const points = pointsOf(article);
  const isCited = (cites: number[]): boolean => cites.length > 0 && cites.every((place) => article.sources[place - 1]);
  if (!article.title || !points.every(({ cites }) => isCited(cites))) return "ungrounded";
  const citations = points.flatMap(({ text, cites }) =>
    cites.map((place) => ({ text, place, isAlone: cites.length < 2 })),
  );
  const byContainer = groupBy(citations, ({ place }) => article.sources[place - 1]?.container);
  if (byContainer.size < LEAST_SOURCES) return "tooFewSources";
  const all = termsIn(points).size;
  if (all < LIMITS.leastArticleTerms) return "thin";
  const largest = Math.max(...[...byContainer.values()].map((own) => termsIn(own.filter((one) => one.isAlone)).size));
  return largest > LIMITS.largestShare * all ? "oneSided" : undefined;
}

/** Whether two articles rest on the same events, or are on the same topic. */
function areTwins(a: Article, b: Article, rarity: Rarity): boolean {
  const shared = a.sources.filter(({ event }) => b.sources.some((source) => source.event === event)).length;
  const [first, second] = [a, b].map((one) =>
    topicOf(
      pointsOf(one).map(({ text }) => text),
      rarity,
    ),
  );
  return shared >= LEAST_SOURCES - 1 || (!!first && !!second && overlap(first, second) >= LIMITS.twin);
}

/** Whether an article's sources are on a cluster's topic. What the cluster adds is then a proposal, and no new crystal. */
export function covers({ sources }: Article, cluster: readonly Source[], nearby: readonly Source[]): boolean {
  const own = nearby.filter((one) => sources.some(({ event }) => event === one.event));
  return own.filter((one) => fit(one, cluster) >= LIMITS.newcomerJoins).length > sources.length / 2;
}

/** The quality gate, which comes before anything is created. `existing` includes dismissed crystals. */
export function gate(
  article: Article,
  cluster: readonly Source[],
  existing: readonly Article[],
  rarity: Rarity,
): Fault | undefined {
  const cited = cluster.filter((one) => article.sources.some(({ event }) => event === one.event));
  return (
    clusterFault(cited) ??
    articleFault(article) ??
    (existing.some((other) => areTwins(article, other, rarity)) ? "twin" : undefined)
  );
}
