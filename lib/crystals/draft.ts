import { db, hasAny } from "../store/database";
import type { Distillation } from "../store/formation";
import { getRuns } from "../store/key-runs";
import type { Edge, Memory } from "../store/memories";

/** Far above what an event links to by itself. It bounds the row of one that a whole history keeps coming back to. */
const MOST_KIN = 200;

/**
 * What one transaction has yet to write, so that each row is written once, and the distillations that it has read.
 * It must not outlast the transaction, since a language model's proposal changes kin from another context.
 */
export class Draft {
  private readonly rows = new Map<number, Distillation | undefined>();
  private readonly changed = new Map<number, Distillation>();
  private readonly meetings: { event: number; others: readonly number[] }[] = [];
  private anyMeanings?: boolean;

  readonly memories: Memory[] = [];
  readonly edges: Edge[] = [];

  /** Their `kin` are as of the last `save`. */
  async distillations(events: readonly number[]): Promise<(Distillation | undefined)[]> {
    const unread = events.filter((event) => !this.rows.has(event));
    const rows = await getRuns(db.distillations, unread);
    for (const [at, event] of unread.entries()) if (!this.rows.has(event)) this.rows.set(event, rows[at]);
    return events.map((event) => this.rows.get(event));
  }

  async vectors(events: readonly number[]): Promise<(Int8Array | undefined)[]> {
    this.anyMeanings ??= await hasAny(db.meanings);
    return this.anyMeanings ? (await getRuns(db.meanings, events)).map((meaning) => meaning?.vector) : [];
  }

  put(row: Distillation): void {
    if (JSON.stringify(row) === JSON.stringify(this.rows.get(row.event))) return;
    this.rows.set(row.event, row);
    this.changed.set(row.event, row);
  }

  /** Makes an event and each of the others known to one another. */
  makeKin(event: number, others: readonly number[]): void {
    this.meetings.push({ event, others });
  }

  /** Whoever reads memories, edges or kin from the store saves first. */
  async save(): Promise<void> {
    await this.distillations(this.meetings.flatMap(({ event, others }) => [event, ...others]));
    for (const { event, others } of this.meetings.splice(0)) {
      this.addKin(event, others);
      for (const other of others) this.addKin(other, [event]);
    }
    const rows = [...this.changed.values()];
    this.changed.clear();
    await Promise.all([
      db.distillations.bulkPut(rows),
      db.memories.bulkPut(this.memories.splice(0)),
      db.edges.bulkPut(this.edges.splice(0)),
    ]);
  }

  private addKin(event: number, others: readonly number[]): void {
    const row = this.rows.get(event);
    const more = others.filter((other) => other !== event && !row?.kin.includes(other));
    if (row && more.length) this.put({ ...row, kin: [...row.kin, ...new Set(more)].slice(-MOST_KIN) });
  }
}
