import type { LoggedEvent } from "../../events/event";
import { isAgentReport } from "../../events/report";
import type { StateList } from "../../store/statements";
import type { Entry } from "./ledger";

/** An agent can report far more than a person says, and must not push the user's own statements out of a packet. */
const MOST_REPORTS = 4;

type Listed = Pick<Entry, "text" | "evidence">;

const listOf = ({ kind }: LoggedEvent): StateList => (kind === "note" ? "suggested" : "tried");

/**
 * A list with the latest reports of agents in it, the latest first. They are kept out of the ledger, so that nothing
 * that the user says later can turn one into a decision, and no agent can close what the user has called blocked.
 */
export function withReports(list: StateList, entries: Listed[], events: readonly LoggedEvent[]): Listed[] {
  const reports = events.filter((event) => isAgentReport(event) && listOf(event) === list).slice(-MOST_REPORTS);
  const placeOf = ({ evidence }: Listed): number => Math.max(...evidence.map((event) => events.indexOf(event)));
  const all = [...entries];
  for (const event of reports) {
    const report: Listed = { text: event.text, evidence: [event] };
    const older = all.findIndex((entry) => placeOf(entry) < placeOf(report));
    all.splice(older < 0 ? all.length : older, 0, report);
  }
  return all;
}
