import type { Actor } from "../../events/event";

/** What ranking knows of an event without reading it. */
export interface Facts {
  key: number;
  container: string;
  at: number;
  /** The key of its parent, its own if it opens a chat, or else 0. */
  parent: number;
  /** The number of different words in its text. */
  length: number;
  traits: Traits;
}

/** What many events have in common. */
interface Traits {
  source: string;
  kind: string;
  actor: Actor;
  isDated: boolean;
}

/** The facts of a shard's events. Reading an object for each would take most of a first search. */
export interface PackedFacts {
  /** For each event: key, time, parent, length, and places in `containers` and `traits`. */
  numbers: Float64Array;
  containers: string[];
  traits: Traits[];
}

const NUMBERS_EACH = 6;

function placeIn(places: Map<string, number>, name: string): number {
  if (!places.has(name)) places.set(name, places.size);
  return places.get(name) ?? 0;
}

export function packFacts(all: readonly Facts[]): PackedFacts {
  const [containers, kinds] = [new Map<string, number>(), new Map<string, number>()];
  const numbers = all.flatMap(({ key, at, parent, length, container, traits }) => [
    ...[key, at, parent, length],
    ...[placeIn(containers, container), placeIn(kinds, JSON.stringify(traits))],
  ]);
  return {
    numbers: new Float64Array(numbers),
    containers: [...containers.keys()],
    traits: [...kinds.keys()].map((traits): Traits => JSON.parse(traits)),
  };
}

export function unpackFacts({ numbers, containers, traits: kinds }: PackedFacts): Facts[] {
  const all: Facts[] = [];
  for (let start = 0; start < numbers.length; start += NUMBERS_EACH) {
    const container = containers[numbers[start + 4] ?? 0];
    const traits = kinds[numbers[start + 5] ?? 0];
    if (container === undefined || !traits) throw new Error("A shard of the search index is incomplete.");
    all.push({
      key: (numbers[start] ?? 0) | 0,
      container,
      at: numbers[start + 1] ?? 0,
      parent: (numbers[start + 2] ?? 0) | 0,
      length: (numbers[start + 3] ?? 0) | 0,
      traits,
    });
  }
  return all;
}
