import * as z from "../../events/zod";
import { ModelError } from "../../models/language/failure";
import { jsonIn } from "../../models/language/json-reply";
import type { Reading } from "../../store/readings";
import { type Batch, eventsOf, type Known, type Turn } from "./batch";
import { type Cited, checkClaim, checkEnding, type Fault } from "./check";
import { Claim, Ending } from "./prompt";

/** A server that enforces no schema may let a model run on. */
const Items = z.array(z.unknown()).check(z.maxLength(50));
const Reply = z.object({ statements: Items, endings: z._default(Items, []) });
const LooseClaim = z.extend(Claim, { option: z.catch(z.string(), "") });

export interface Checked {
  /** One for every event of the batch. */
  readings: Reading[];
  kept: number;
  dropped: Fault[];
}

export const blankReadings = (turns: readonly Turn[], model: string): Reading[] =>
  eventsOf(turns).map(({ key, container }) => ({
    event: key,
    container,
    cites: [],
    model,
    statements: [],
    closings: [],
  }));

/** What holds of a model's reply to `requestFor(batch)`. Throws if it is no such reply at all. */
export function checkReply(reply: string, { known, turns }: Batch, model: string): Checked {
  const parsed = Reply.safeParse(jsonIn(reply)).data;
  if (!parsed) throw new ModelError("nonsense");
  const [events, readings] = [eventsOf(turns), blankReadings(turns, model)];
  const dropped: Fault[] = [];
  let kept = 0;

  function each<Item extends { message: number }>(
    items: unknown[],
    schema: z.ZodMiniType<Item>,
    take: (item: Item, cited: Cited, reading: Reading) => Fault | undefined,
  ): void {
    for (const raw of items) {
      const item = schema.safeParse(raw).data;
      const index = (item?.message ?? 0) - 1;
      const [event, reading] = [events[index], readings[index]];
      const answered = turns.find(({ said }) => said === event)?.answered;
      const fault = item && event && reading ? take(item, { event, answered }, reading) : item ? "citation" : "form";
      if (fault) dropped.push(fault);
      else kept++;
    }
  }

  function before(reading: Reading): Known[] {
    const place = readings.indexOf(reading);
    const later = new Set(readings.slice(place).map(({ event }) => event));
    const read = readings.flatMap(({ event, statements }) =>
      statements.map(({ list, text }) => ({ list, text, event })),
    );
    return [...known, ...read].filter(({ event }) => !later.has(event));
  }

  each(parsed.statements, LooseClaim, (claim, cited, reading) => {
    const statement = checkClaim(claim, cited);
    if (typeof statement === "string") return statement;
    reading.statements.push(statement);
    if (statement.adoptedFrom !== undefined) reading.cites.push(statement.adoptedFrom);
    return undefined;
  });
  each(parsed.endings, Ending, (ending, cited, reading) => {
    const closing = checkEnding(ending, cited, before(reading));
    if (typeof closing === "string") return closing;
    reading.closings.push(closing);
    reading.cites.push(closing.event);
    return undefined;
  });

  // The checks can't tell a remark from a decision. A model that is mostly caught out is not trusted with that.
  if (dropped.length <= kept) return { readings, kept, dropped };
  return {
    readings: blankReadings(turns, model),
    kept: 0,
    dropped: [...dropped, ...Array<Fault>(kept).fill("company")],
  };
}
