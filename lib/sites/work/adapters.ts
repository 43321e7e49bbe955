import { github } from "./github/adapter";
import { notion } from "./notion/adapter";
import type { WorkAdapter } from "./work-site";
import { youtube } from "./youtube/adapter";

/** By the ids of `WORK_SITES`. Kept out of the registry so that only the pages that need them load them. */
export const WORK_ADAPTERS: Record<string, WorkAdapter> = { github, notion, youtube };
