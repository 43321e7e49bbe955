import type { AskServices } from "../ask/services";

/** Works in the panel and in the offscreen host. */
export const askServices = (): AskServices => ({});
