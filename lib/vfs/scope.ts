import type { ScopeLevel } from "../store/access";

/** Where a reader stands. Either may be missing, and the scope that needs it is then empty. */
export interface Place {
  /** The key of "this chat". */
  chat?: string;
  /** Its `containerName`s in a tab, by which it has a setting before anything of it is stored. */
  chatNames?: string[];
  /** The id of "this thread". */
  thread?: string;
}

/** What a reader of the tree may see. It is plain data, so it can be stored and sent to a worker. */
export interface Scope extends Place {
  level: ScopeLevel;
  /** A model sees no private thread but the one that it stands in. */
  reader: "user" | "model";
  /** Binary objects that belong to no event, and are lent to this reader. */
  objects?: string[];
}

export const EVERYTHING: Scope = { level: "everything", reader: "user" };
