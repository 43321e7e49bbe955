import type { Edge, Memory } from "../../store/memories";
import { shareIn, subjectOf } from "../../threads/state/subject";
import { teaches } from "../cluster";
import type { Section } from "../languages/wording";
import { LIMITS } from "../limits";
import { hasMark, isLasting } from "../marks";
import { byTime, type Source } from "../source";
import { highest, overlap, type Rarity, topicOf } from "../topic";

/** A point that an article makes. */
export interface Line {
  section: Section;
  memory: Memory;
  /** Those that say the same, which are cited with it. */
  seconded: Memory[];
  /** What a later source holds against it. */
  against: Memory[];
}

/** A source's second and third points are at least this close to the topic, against its first. */
const SIDE_POINT = 0.4;
const REASON_WORTH = 1.3;

function sectionOf({ by, stance }: Memory): Section {
  if (by === "user") return stance === "decision" ? "decided" : "noted";
  if (by === "other") return "read";
  return stance === "suggestion" ? "suggested" : "explained";
}

/** What each source has to say on what the others speak of, the most central first. */
function pointsOf(
  sources: readonly Source[],
  replacing: ReadonlySet<string>,
  isCurrent: (memory: Memory) => boolean,
  rarity: Rarity,
): Memory[] {
  const scored = sources.flatMap((source) => {
    const others = sources.filter(({ container }) => container !== source.container);
    const isRead = source.by === "other" && teaches(source);
    const current = source.memories
      .filter(isCurrent)
      .filter(({ text, stance, id }) => stance === "decision" || isRead || isLasting(text) || replacing.has(id));
    const all = current.map((memory) => {
      const topic = topicOf([memory.text], rarity);
      const shared = others.reduce((sum, other) => sum + overlap(topic, other.topic), 0);
      return { memory, score: shared * (hasMark("explaining", memory.text) ? REASON_WORTH : 1) };
    });
    const best = highest(all, ({ score }) => score, LIMITS.linesPerSource);
    // An article or a video keeps to its subject, where a reply wanders.
    return best.filter(({ score }) => isRead || score >= SIDE_POINT * (best[0]?.score ?? 0));
  });
  return highest(scored, ({ score }) => score).map(({ memory }) => memory);
}

/** The points of an article, each made once. `edges` are those that lead to the sources' memories. */
export function linesOf(sources: readonly Source[], edges: readonly Edge[], rarity: Rarity): Line[] {
  const known = new Map(sources.flatMap(({ memories }) => memories.map((memory) => [memory.id, memory])));
  const replaced = new Set(edges.filter(({ type }) => type === "replaces").map(({ to }) => to));
  const replacing = new Set(edges.filter(({ type }) => type === "replaces").map(({ from }) => from));
  const isCurrent = ({ id, isWithdrawn }: Memory): boolean => !isWithdrawn && !replaced.has(id);
  const lines: Line[] = [];
  for (const { from, to, type } of edges) {
    const [later, memory] = [known.get(from), known.get(to)];
    if (type !== "challenges" || !later || !memory || !isCurrent(memory) || !isCurrent(later)) continue;
    if (memory.by === "assistant" && !isLasting(memory.text)) continue;
    const line = lines.find((one) => one.memory === memory);
    if (lines.some(({ against }) => against.includes(later))) continue;
    if (line) line.against.push(later);
    else lines.push({ section: "disputed", memory, seconded: [], against: [later] });
  }
  const disputed = new Set(lines.flatMap(({ memory, against }) => [memory, ...against]));
  const points = pointsOf(sources, replacing, isCurrent, rarity).filter((memory) => !disputed.has(memory));
  // A decision is said as one, and not as the suggestion that it took up.
  for (const memory of highest(points, ({ stance }) => Number(stance === "decision"))) {
    const same = lines.find(
      (line) =>
        !line.against.length && shareIn(subjectOf(memory.text), subjectOf(line.memory.text)) >= LIMITS.redundant,
    );
    if (same) same.seconded.push(memory);
    else lines.push({ section: sectionOf(memory), memory, seconded: [], against: [] });
  }
  // Sources in the order of their best points, and each source's points in its own order.
  const rank = (line: Line): number => points.findIndex(({ event }) => event === line.memory.event);
  return lines.sort((a, b) =>
    a.section === "decided" && b.section === "decided"
      ? byTime(a.memory, b.memory)
      : a.section.localeCompare(b.section) || rank(a) - rank(b) || a.memory.id.localeCompare(b.memory.id),
  );
}
