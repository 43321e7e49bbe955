import type { LoggedEvent } from "./event";

export const REPORT_KINDS = ["note", "attempt", "outcome"] as const;
export type ReportKind = (typeof REPORT_KINDS)[number];

/** What an agent has put on record of its own work. It is never anybody's decision. */
export const isAgentReport = ({ actor, kind }: Pick<LoggedEvent, "actor" | "kind">): boolean =>
  actor === "assistant" && REPORT_KINDS.some((one) => one === kind);
