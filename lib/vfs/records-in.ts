import { AllRecords } from "./all-records";
import type { Records } from "./records";
import type { Scope } from "./scope";
import { ScopedRecords } from "./scoped-records";

/** The records that a scope shows. */
export const recordsIn = (scope: Scope): Records =>
  scope.level === "everything" && scope.reader === "user" ? new AllRecords() : new ScopedRecords(scope);
