// What the observations of a page and of the link have in common. Each sender has its own kinds and limits.
import * as z from "./zod";

export const Time = z.number().check(z.gte(0), z.lte(1e14));
export const Index = z.int().check(z.nonnegative());

export const PARENTS_FIRST = z.refine<{ parent: number | string }[]>(
  (all) => all.every(({ parent }, index) => typeof parent !== "number" || parent < index),
  "a parent must come before its child",
);
