import { Records } from "./records";
import type { Scope } from "./scope";
import { RecordsWithoutPrivate } from "./without-private";

/** The records that a scope shows. */
export const recordsIn = ({ reader }: Scope): Records =>
  reader === "model" ? new RecordsWithoutPrivate() : new Records();
