import * as z from "../events/zod";

/** From the narrowest to the widest. */
export const ScopeLevel = z.enum(["none", "chat", "thread", "everything"]);
export type ScopeLevel = z.infer<typeof ScopeLevel>;

const widthOf = (level: ScopeLevel): number => ScopeLevel.options.indexOf(level);

export const narrower = (a: ScopeLevel, b: ScopeLevel): ScopeLevel => (widthOf(a) <= widthOf(b) ? a : b);
