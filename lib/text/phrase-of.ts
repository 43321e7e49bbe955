import { isDiskFull } from "./disk-full";
import { type FaultPhrase, isFaultPhrase } from "./fault";

/**
 * What to tell the user of an error, if it is one that Baton expects. A `Fault` that was sent or stored has lost its
 * class, and one that was thrown inside Dexie may be the `inner` of Dexie's own.
 */
export function phraseOf(error: unknown): FaultPhrase | undefined {
  if (typeof error !== "object" || error === null) return undefined;
  if ("phrase" in error && isFaultPhrase(error.phrase)) return error.phrase;
  if (isDiskFull(error)) return { name: "fault_diskFull", values: [] };
  return "inner" in error ? phraseOf(error.inner) : "cause" in error ? phraseOf(error.cause) : undefined;
}
