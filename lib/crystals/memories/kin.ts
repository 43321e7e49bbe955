import { db, present } from "../../store/database";

/** Far above what an event links to by itself. It bounds the row of one that a whole history keeps coming back to. */
const MOST_KIN = 200;

/** Makes an event and each of the others known to one another. Runs inside `write`. */
export async function makeKin(event: number, others: readonly number[]): Promise<void> {
  const rows = present(await db.distillations.bulkGet([...new Set([event, ...others])]));
  const changed = rows.flatMap((row) => {
    const more = (row.event === event ? others : [event]).filter((key) => key !== row.event && !row.kin.includes(key));
    return more.length ? [{ ...row, kin: [...row.kin, ...new Set(more)].slice(-MOST_KIN) }] : [];
  });
  await db.distillations.bulkPut(changed);
}
