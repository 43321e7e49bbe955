import { groupBy } from "../../events/group-by";
import { hasCue } from "../cues";
import { type Idea, isListed, type Reply } from "./ideas";
import { isTelling, shared, type Terms, termsOf, without } from "./subject";

export const rivalsOf = (idea: Idea, { ideas }: Reply): Idea[] =>
  ideas.filter((other) => other !== idea && other.group === idea.group);

/** The words that this idea has and those beside it lack. */
export const ownTerms = (idea: Idea, reply: Reply, part: "name" | "text" | "whole"): Terms =>
  without(
    termsOf(idea[part]),
    ...rivalsOf(idea, reply).map((rival) => termsOf(rival[part === "name" ? "name" : "whole"])),
  );

/** The one list that "the second" can refer to. A list of questions or of work done offers no choice. */
export function listOf(reply: Reply): Idea[] {
  const choices = (isOfForm: (idea: Idea) => boolean): Idea[][] =>
    [...groupBy(reply.ideas.filter(isOfForm), ({ group }) => group).values()].filter(
      (list) => list.length > 1 && !list.every(({ text }) => isListed(list[0] as Idea) && hasCue("question", text)),
    );
  const [lists = []] = [choices(({ form }) => form === "labelled"), choices(isListed), choices(() => true)].filter(
    (found) => found.length,
  );
  return lists.length === 1 ? (lists[0] ?? []) : [];
}

/** How strongly a text names an idea: most by the words of its name, least by everyday words of its description. */
function naming(said: Terms, idea: Idea, reply: Reply): number {
  const name = ownTerms(idea, reply, "name");
  return shared(said, new Set([...name, ...ownTerms(idea, reply, "whole")])).reduce(
    (sum, term) => sum + (name.has(term) && isListed(idea) ? 2 : 1) * (isTelling(term) ? 1 : 0.5),
    0,
  );
}

/** The idea that a text names, if it names one more than any other. */
export function named(said: Terms, reply: Reply, least: number): Idea | undefined {
  const [best, second] = reply.ideas
    .map((idea) => ({ idea, score: naming(said, idea, reply) + (isListed(idea) ? 0.1 : 0) }))
    .sort((a, b) => b.score - a.score);
  return best && best.score >= least && best.score > (second?.score ?? 0) ? best.idea : undefined;
}
