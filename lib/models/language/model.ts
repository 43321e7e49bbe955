export interface Message {
  role: "system" | "user" | "assistant";
  content: string;
}

export interface ModelRequest {
  messages: Message[];
  /** A JSON Schema for the reply. Not every server enforces it, so the caller checks what comes back. */
  schema?: Record<string, unknown>;
  /** The most tokens that the reply may take. */
  maxTokens: number;
  signal?: AbortSignal;
}

/** In tokens: as the server counted them, or else estimated. */
export interface Usage {
  input: number;
  output: number;
}

export interface Completion {
  text: string;
  usage: Usage;
}

export interface LanguageModel {
  name: string;
  /** Rejects with a `ModelError`, or with the signal's reason if the caller aborts. */
  complete(request: ModelRequest): Promise<Completion>;
}

const ASCII_CHARACTERS_IN_A_TOKEN = 3.5;

/** Errs on the high side: outside ASCII, a character is taken for a token. */
export function estimateTokens(text: string): number {
  const ascii = text.replace(/\P{ASCII}/gu, "").length;
  return Math.ceil(ascii / ASCII_CHARACTERS_IN_A_TOKEN) + text.length - ascii;
}

export const estimateUsage = (messages: readonly Message[], reply = ""): Usage => ({
  input: estimateTokens(messages.map(({ content }) => content).join("\n")),
  output: estimateTokens(reply),
});
