import type { Reason } from "../../store/rows";

export interface Fix {
  thread: string;
  reason?: Reason;
}

export const fixedThreads = async (_events: number[]): Promise<Map<number, Fix>> => new Map();
