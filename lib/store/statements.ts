import type { Actor } from "../events/event";

export interface Evidence {
  source: string;
  container: string;
  id: string;
}

export const evidenceName = ({ source, container, id }: Evidence): string => JSON.stringify([source, container, id]);

export interface Statement {
  text: string;
  by: Actor;
  evidence: Evidence[];
  /** Set by the user. */
  isPinned?: true;
  isEdited?: true;
}

export const STATE_LISTS = [
  "goal",
  "decided",
  "rejected",
  "suggested",
  "tried",
  "blocked",
  "next",
  "superseded",
  "resolved",
] as const;
export type StateList = (typeof STATE_LISTS)[number];
export type StateLists = Record<StateList, Statement[]>;

export const stateLists = (statementsIn: (list: StateList) => Statement[]): StateLists =>
  Object.fromEntries(STATE_LISTS.map((list) => [list, statementsIn(list)])) as StateLists;
