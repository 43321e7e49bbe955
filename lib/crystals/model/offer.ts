import type { Article, Crystal } from "../../store/crystals";
import { db } from "../../store/database";
import type { Formed } from "../../store/formation";
import { type EdgeType, eventOfMemory } from "../../store/memories";
import type { Retyped } from "../../store/writings";
import { propose } from "../keep";
import { reweigh } from "../memories/weigh";

/** Whether the model's text would be welcome: in place of an extract that is proposed, or of one the user has let be. */
export function wantsArticle({ proposal, model, isEdited, doubts, sources, answered }: Crystal): boolean {
  if (proposal) return proposal.model === undefined;
  const isAnswered = sources.every(({ event }) => answered.includes(event));
  return model === undefined && !isEdited && !doubts.length && !isAnswered;
}

/** The feed shows a crystal from the moment that it forms, so the model's text is never more than a proposal. */
export function offer(crystal: Formed, article: Article): Promise<void> {
  // The title is how the user knows it.
  const isKnown = crystal.status === "confirmed" || crystal.doubts.length > 0;
  return propose(crystal, crystal.doubts, { ...article, title: isKnown ? crystal.title : article.title });
}

async function changeTypes(edges: readonly Retyped[], before: "was" | "type", after: "was" | "type"): Promise<void> {
  for (const edge of edges) {
    const { from, to } = edge;
    const type: EdgeType | undefined = (await db.edges.get([from, to]))?.type;
    if (type !== edge[before]) continue;
    await db.edges.put({ from, to, type: edge[after] });
    await reweigh([eventOfMemory(to)]);
  }
}

/** Both run inside `write`, and leave alone an edge that the rules have since typed otherwise. */
export const retype = (edges: readonly Retyped[]): Promise<void> => changeTypes(edges, "was", "type");
export const restoreTypes = (edges: readonly Retyped[]): Promise<void> => changeTypes(edges, "type", "was");
