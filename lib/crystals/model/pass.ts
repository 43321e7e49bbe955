import type { Open } from "../../threads/reading/reader";

/** Has the language model, if one is on, do all that it may for crystals for now. */
export const crystallizeWithModel = async (_open: Open): Promise<void> => undefined;
