import type { Completion, ModelRequest } from "../models/language/model";
import type { Status } from "../threads/reading/status";
import type { Scope } from "../vfs/scope";
import type { LookedUp, Lookup } from "./wikipedia/client";

export type Trouble = Pick<NonNullable<Status["trouble"]>, "kind" | "detail">;

/** A failure is a value, since an error loses its fields on the way between contexts. */
export type Completed = Completion | { trouble: Trouble };

export interface Ran {
  stdout: string;
  stderr: string;
  exitCode: number;
}

/** What `ask` needs from the page that runs its shell. Each is a function, called across the worker's boundary. */
export interface AskServices {
  /** The caller holds the Web Lock named `wanted` for as long as it wants the reply. */
  complete(request: Omit<ModelRequest, "signal">, wanted: string): Promise<Completed>;
  /** In a shell of its own, within the user's limits for a model. */
  run(script: string, scope: Scope): Promise<Ran>;
  lookUp(lookup: Lookup): Promise<LookedUp>;
}
