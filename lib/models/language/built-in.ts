import { ModelError } from "./failure";
import { estimateUsage, type LanguageModel, type Message } from "./model";

export type Availability = "unavailable" | "downloadable" | "downloading" | "available";

/** The part of Chrome's Prompt API that is used here. */
interface PromptApi {
  availability(options: object): Promise<Availability>;
  create(options: object): Promise<{
    prompt(input: Message[], options: object): Promise<string>;
    destroy(): void;
  }>;
}

const TEXT = [{ type: "text", languages: ["en", "ja"] }];
const LANGUAGES = { expectedInputs: TEXT, expectedOutputs: TEXT };

const promptApi = (): PromptApi | undefined => (globalThis as { LanguageModel?: PromptApi }).LanguageModel;

export const builtInAvailability = async (): Promise<Availability> =>
  (await promptApi()?.availability(LANGUAGES)) ?? "unavailable";

async function explainingFailure<Result>(work: (api: PromptApi) => Promise<Result>): Promise<Result> {
  const api = promptApi();
  if (!api) throw new ModelError("unavailable");
  try {
    return await work(api);
  } catch (error) {
    if (!(error instanceof DOMException) || error.name === "AbortError") throw error;
    throw new ModelError(error.name === "QuotaExceededError" ? "tooLong" : "unavailable", error.message);
  }
}

/** Has Chrome fetch its model if it has not yet. Chrome allows that only after a click. */
export const downloadBuiltIn = (onProgress: (share: number) => void): Promise<void> =>
  explainingFailure(async (api) => {
    const monitor = (target: EventTarget): void =>
      target.addEventListener("downloadprogress", (event) => onProgress((event as ProgressEvent).loaded));
    (await api.create({ ...LANGUAGES, monitor })).destroy();
  });

/** Chrome's own model, which runs on the device. It has no token limit to set, and its usage is estimated. */
export const builtInModel = (): LanguageModel => ({
  name: "chrome",
  complete: ({ messages, schema, signal }) =>
    explainingFailure(async (api) => {
      if ((await builtInAvailability()) !== "available") throw new ModelError("unavailable");
      const session = await api.create({ ...LANGUAGES, initialPrompts: messages.slice(0, -1), signal });
      try {
        const text = await session.prompt(messages.slice(-1), { responseConstraint: schema, signal });
        return { text, usage: estimateUsage(messages, text) };
      } finally {
        session.destroy();
      }
    }),
});
