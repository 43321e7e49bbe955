import { isWithin } from "@/lib/browser/files/paths";

/** How the user left a folder. */
export interface Visit {
  filter: string;
  scrollTop: number;
  /** The entry that has the keyboard. */
  name?: string;
  /** Whether the user has just come back up from that entry. */
  isReturn: boolean;
}

/** A view is made anew at each change of the address, so this is what lets Back return to the same place. */
const visits = new Map<string, Visit>();
let lastPath = "";

export function visit(path: string): Visit {
  const kept = visits.get(path) ?? { filter: "", scrollTop: 0, isReturn: false };
  kept.isReturn = lastPath !== path && isWithin(lastPath, path);
  if (kept.isReturn) kept.name = lastPath.slice(path.length + 1).split("/")[0];
  visits.set(path, kept);
  lastPath = path;
  return kept;
}
