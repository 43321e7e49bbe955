import type { FailureKind } from "../../models/language/failure";
import { estimateUsage, type ModelRequest } from "../../models/language/model";
import type { Setup } from "./setup";
import { changeStatus, type Status } from "./status";

/** The server may have done the work, and charged for it. */
export const MAY_HAVE_COST = new Set<FailureKind>(["timeout", "nonsense"]);

/** The most that a request can cost, which is counted as spent on `day` until the real cost is known. */
export interface Reservation {
  tokens: number;
  day: number;
}

/** Nothing if the day's budget has no room for it. Runs inside `write`. */
export async function reserve(
  request: ModelRequest,
  { dailyTokens }: Setup,
  status: Status,
): Promise<Reservation | undefined> {
  const tokens = estimateUsage(request.messages).input + request.maxTokens;
  if (status.spent + tokens > dailyTokens) return undefined;
  await changeStatus(({ spent }) => ({ spent: spent + tokens }));
  return { tokens, day: status.day };
}

/** Puts the real cost in place of what was reserved. Runs inside `write`. */
export const charge = ({ tokens, day }: Reservation, cost: number): Promise<void> =>
  changeStatus((status) => ({ spent: status.spent + cost - (status.day === day ? tokens : 0) }));
