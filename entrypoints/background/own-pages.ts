import { workThroughQueue } from "./jobs";

/** Answers the panel, the popup and the offscreen host. */
export const answerOwnPage = async (_message: unknown): Promise<unknown> => workThroughQueue();
