import type { Connection } from "@/lib/models/language/connect";
import { t } from "@/lib/ui/translate";

export interface Provider extends Omit<Connection, "model"> {
  name: string;
  /** A hosted service has one address, and needs a key. */
  isHosted?: true;
  /** Shows how the provider spells a model's name. Without one, the name may be left out. */
  example?: string;
}

export const OLLAMA: Provider = {
  name: "Ollama",
  api: "openai",
  address: "http://localhost:11434/v1",
  example: "gemma3:12b",
};
const OTHER: Provider = { name: t("lmOther"), api: "openai", address: "" };

export const PROVIDERS: Provider[] = [
  { name: t("lmChrome"), api: "chrome", address: "" },
  OLLAMA,
  { name: "llama.cpp", api: "openai", address: "http://localhost:8080/v1" },
  { name: "OpenAI", api: "openai", address: "https://api.openai.com/v1", isHosted: true, example: "gpt-4.1-mini" },
  {
    name: "OpenRouter",
    api: "openai",
    address: "https://openrouter.ai/api/v1",
    isHosted: true,
    example: "openai/gpt-4.1-mini",
  },
  {
    name: "Anthropic",
    api: "anthropic",
    address: "https://api.anthropic.com/v1",
    isHosted: true,
    example: "claude-haiku-4-5",
  },
  OTHER,
];

export const providerOf = ({ api, address }: Connection): Provider =>
  PROVIDERS.find((provider) => provider.api === api && provider.address === address) ?? OTHER;
