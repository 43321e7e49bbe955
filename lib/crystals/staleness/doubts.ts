import type { Doubt } from "../../store/crystals";
import type { Formed } from "../../store/formation";
import { type Edge, eventOfMemory } from "../../store/memories";
import { without } from "../../threads/state/subject";
import { fit, isWitness, repeats } from "../cluster";
import { LIMITS } from "../limits";
import { drawsOn } from "../memories/weigh";
import type { Source } from "../source";
import { highest, termsIn } from "../topic";

const KINDS: Partial<Record<Edge["type"], Doubt["kind"]>> = { replaces: "replaced", challenges: "challenged" };

/** Whether an event came after a crystal, and the user has yet to answer it. */
function isNews({ sources, answered, horizon }: Formed, event: number): boolean {
  const own = sources.map((source) => source.event);
  return event > (horizon ?? Math.max(...own)) && !own.includes(event) && !answered.includes(event);
}

/** A doubt for each new event that challenges or replaces something that the crystal says. */
export function objections(crystal: Formed, own: readonly Source[], edges: readonly Edge[]): Doubt[] {
  const drawn = new Set(
    own.flatMap(({ memories }) => memories.filter((one) => drawsOn(crystal, one)).map(({ id }) => id)),
  );
  return edges.flatMap(({ from, to, type }) => {
    const [kind, event] = [KINDS[type], eventOfMemory(from)];
    return kind && drawn.has(to) && isNews(crystal, event) ? [{ kind, event }] : [];
  });
}

/** New independent sources on a crystal's topic that add enough to it. A new state of a page is one too. */
export function newcomers(crystal: Formed, own: readonly Source[], nearby: readonly Source[]): Source[] {
  const said = termsIn([{ text: crystal.body }]);
  const witnesses = own.filter((one) => isWitness(one, own));
  const fitting = nearby.filter(
    (one) =>
      isNews(crystal, one.event) &&
      isWitness(one, own) &&
      (one.kind !== "message" || !own.some(({ container }) => container === one.container)) &&
      fit(one, witnesses) >= LIMITS.newcomerJoins &&
      !repeats(one, own) &&
      without(termsIn(one.memories), said).size >= LIMITS.addsTerms,
  );
  const room = Math.min(LIMITS.mostNewcomers, LIMITS.mostGrown - own.length);
  return highest(fitting, (one) => fit(one, witnesses), Math.max(0, room));
}
