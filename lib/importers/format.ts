import type { Observation } from "../events/observation";
import type * as z from "../events/zod";

/** A part of a file that was not taken, and why. */
export interface Refusal {
  /** Such as "line 12" or "conversation 3". */
  where: string;
  cause: string;
}

/** One JSON value of a file, or why it could not be parsed. */
export type JsonRecord = { where: string; value: unknown } | Refusal;

export interface Format {
  name: string;
  /** Whether a record looks like this format's, valid or not. */
  recognises(value: unknown): boolean;
  /** What a record holds, or the cause of refusing it. */
  read(value: unknown): Observation | string;
}

export const hasFields = (value: unknown, ...fields: string[]): boolean =>
  typeof value === "object" && value !== null && fields.every((field) => field in value);

export function causeOf(error: z.core.$ZodError, value: unknown): string {
  const [issue] = error.issues;
  if (!issue?.path.length) return "it is not a JSON object";
  const field = issue.path.join(".");
  const found = issue.path.reduce<unknown>(
    (part, key) => (part as Record<PropertyKey, unknown> | undefined)?.[key],
    value,
  );
  return found === undefined ? `"${field}" is missing` : `"${field}": ${issue.message.replace(/^Invalid \w+: /, "")}`;
}
