import type { Table } from "dexie";

// A request costs as much as reading about eight rows of a range, and the keys of a chat's events mostly follow one another.

/** So many rows that nobody asked for are read rather than make another request. */
const WIDEST_GAP = 3;

export function runsOf(keys: readonly number[], widestGap = 0): [first: number, last: number][] {
  const runs: [number, number][] = [];
  for (const key of keys.toSorted((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run && key - run[1] <= widestGap + 1) run[1] = key;
    else runs.push([key, key]);
  }
  return runs;
}

/** As `bulkGet`, for a table whose key is an event's. */
export async function getRuns<Row>(table: Table<Row, number>, keys: readonly number[]): Promise<(Row | undefined)[]> {
  const runs = await Promise.all(
    runsOf(keys, WIDEST_GAP).map(([first, last]) => table.where(":id").between(first, last, true, true).toArray()),
  );
  const field = table.schema.primKey.keyPath as keyof Row;
  const rows = new Map(runs.flat().map((row) => [row[field] as number, row]));
  return keys.map((key) => rows.get(key));
}

/** As `bulkDelete`, for such a table. Runs inside `write`. */
export const deleteRuns = <Row>(table: Table<Row, number>, keys: readonly number[]): Promise<unknown> =>
  Promise.all(
    runsOf(keys, 0).map(([first, last]) =>
      first === last ? table.delete(first) : table.where(":id").between(first, last, true, true).delete(),
    ),
  );
