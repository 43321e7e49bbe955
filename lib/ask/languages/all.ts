import { english } from "./en";
import { japanese } from "./ja";
import type { Rules } from "./rules";

/** People ask in one language about work done in another, so every language's rules are tried on every text. */
export const RULES: Rules[] = [english, japanese];
