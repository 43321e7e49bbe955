import type { Observation } from "../events/observation";
import type * as z from "../events/zod";
import { because, type Cause, isCauseKind } from "./causes";

/** A part of a file that was not taken, and why. */
export interface Refusal {
  /** Such as "line 12" or "conversation 3". */
  where: string;
  cause: Cause;
}

/** One JSON value of a file, or why it could not be parsed. */
export type JsonRecord = { where: string; value: unknown } | Refusal;

/** One file: dropped by itself, in a folder, or in an archive. */
export interface Input {
  /** Its path in what was dropped, with forward slashes. A file may be renamed, so no id or format depends on it. */
  path: string;
  modifiedAt: number;
  /** The start of its text. */
  head: string;
  /** The JSON values in `head`: its lines, or the items of its array. The last may lack its end. */
  glimpse: unknown[];
  /** Its text in pieces, without a byte-order mark, and with each line ending as `\n`. Each call starts afresh. */
  text(): AsyncIterable<string>;
  /** Another file of the same folder or archive, by a test of its path. */
  beside(isWanted: (path: string) => boolean): Promise<File | undefined>;
}

export interface Format {
  name: string;
  /** Whether the file looks like this format's, valid or not. */
  recognises(start: Pick<Input, "head" | "glimpse">): boolean;
  /** The same file must give the same findings in the same order, or a resumed import can't tell what it has stored. */
  read(input: Input): AsyncIterable<Observation | Refusal>;
}

export const hasFields = (value: unknown, ...fields: string[]): boolean =>
  typeof value === "object" && value !== null && fields.every((field) => field in value);

function typeOf(value: unknown): string {
  if (value === null || (typeof value === "number" && !Number.isFinite(value))) return String(value);
  return Array.isArray(value) ? "array" : typeof value;
}

/** A schema's own message for a field may be the kind of a cause. */
export function causeOf(error: z.core.$ZodError, value: unknown): Cause {
  const [issue] = error.issues;
  if (!issue?.path.length) return because("notObject");
  const field = issue.path.join(".");
  const found = issue.path.reduce<unknown>(
    (part, key) => (part as Record<PropertyKey, unknown> | undefined)?.[key],
    value,
  );
  if (found === undefined) return because("fieldMissing", field);
  if (isCauseKind(issue.message))
    return because(issue.message, field, ...(issue.code === "too_big" ? [Number(issue.maximum)] : []));
  if (issue.code === "invalid_type") return because("fieldType", field, issue.expected, typeOf(found));
  if (issue.code === "invalid_value" && issue.values.length > 1)
    return because("fieldChoice", field, issue.values.map((one) => JSON.stringify(one)).join("|"));
  if (issue.code === "invalid_union") return because("fieldInvalid", field);
  return because("fieldOther", field, issue.message.replace(/^Invalid \w+: /, ""));
}
