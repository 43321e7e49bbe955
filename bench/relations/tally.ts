import { EDGE_TYPES, type EdgeType } from "../../lib/store/memories";

export interface Outcome {
  labelled: EdgeType | undefined;
  found: EdgeType | undefined;
}

const ratio = (part: number, whole: number): string =>
  whole ? `${(part / whole).toFixed(2)} (${part}/${whole})` : "-";

export function printScores(name: string, outcomes: readonly Outcome[]): void {
  console.log(`\n${name}: ${outcomes.length} pairs, ${outcomes.filter(({ found }) => !found).length} with no edge`);
  for (const type of EDGE_TYPES) {
    const found = outcomes.filter((outcome) => outcome.found === type);
    const right = found.filter(({ labelled }) => labelled === type).length;
    const labelled = outcomes.filter((outcome) => outcome.labelled === type).length;
    console.log(
      `  ${type.padEnd(11)} precision ${ratio(right, found.length).padEnd(15)} recall ${ratio(right, labelled)}`,
    );
  }
}

const BY_STRENGTH: EdgeType[] = ["replaces", "challenges", "confirms", "enriches"];

/** Two events may be joined by several edges. A conflict is what the user would be shown. */
export const strongest = (types: readonly (EdgeType | undefined)[]): EdgeType | undefined =>
  BY_STRENGTH.find((type) => types.includes(type));
