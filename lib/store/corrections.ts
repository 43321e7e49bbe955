import { Actor } from "../events/event";
import * as z from "../events/zod";
import { STATE_LISTS } from "./statements";

export const LONGEST_NAME = 100;
export const LONGEST_EDIT = 240;

const ThreadId = z.string().check(z.regex(/^[\w-]{1,64}$/));
const List = z.enum(STATE_LISTS);
const words = (longest: number) => z.string().check(z.minLength(1), z.maxLength(longest));

/**
 * Something that the user said by hand. Where two disagree, the later one holds.
 * Only `events` names events, so a backup can write them as any `anchor` that means something outside this store.
 */
export function correctionWith<Anchor extends z.ZodMiniType>(anchor: Anchor) {
  const made = { at: z.number(), events: z.array(anchor).check(z.minLength(1)) };
  /** Whatever else it says, a correction of a thread says that its `events` are in that thread. */
  const ofThread = { ...made, thread: ThreadId };
  return z.discriminatedUnion("kind", [
    z.object({ ...ofThread, kind: z.literal("keep") }),
    z.object({ ...ofThread, kind: z.literal("move") }),
    /** The events were all of the thread `from`. */
    z.object({ ...ofThread, kind: z.literal("merge"), from: ThreadId }),
    /** Without a title, Baton chooses one again. */
    z.object({ ...ofThread, kind: z.literal("rename"), title: z.optional(words(LONGEST_NAME)) }),
    z.object({ ...ofThread, kind: z.literal("private"), isPrivate: z.boolean() }),
    z.object({ ...ofThread, kind: z.literal("finish"), isFinished: z.boolean() }),
    /** All that the user has changed in one statement. `events` is its evidence, and it lives where the first does. */
    z.object({
      ...made,
      kind: z.literal("statement"),
      /** The statement as Baton had it when the user first corrected it. */
      original: z.object({ text: z.string(), list: List, by: Actor }),
      text: z.optional(words(LONGEST_EDIT)),
      list: z.optional(List),
      isPinned: z.optional(z.boolean()),
      isRemoved: z.optional(z.boolean()),
    }),
  ]);
}

/** In the store, an event is named by its key in the log. */
export const Correction = correctionWith(z.int());
export type Correction = z.infer<typeof Correction> & { serial?: number };
export type StatementCorrection = Extract<Correction, { kind: "statement" }>;
export type ThreadCorrection = Exclude<Correction, StatementCorrection>;

export const isOfThread = (correction: Correction): correction is ThreadCorrection => correction.kind !== "statement";
