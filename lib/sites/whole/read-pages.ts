import { MAX_TEXT_LENGTH } from "../../events/event";
import type { Observation } from "../../events/observation";
import { readClaudeChat } from "../../importers/claude/export";
import { readChatGptPages } from "./chatgpt-pages";
import { readGeminiPages } from "./gemini-pages";
import { at } from "./json-paths";

const READERS: Record<string, (pages: unknown[], chat: string) => Observation | string> = {
  chatgpt: readChatGptPages,
  claude: ([tree]) => readClaudeChat(tree),
  gemini: readGeminiPages,
};

/** What a site's endpoint gave for a chat, unless it is anything but that chat. It runs in the background. */
export function readPages(
  source: string,
  chat: string,
  pages: unknown[],
): Observation | "temporary" | "changed" | "tooLong" {
  if (at(pages, 0, "is_temporary_chat") || at(pages, 0, "is_temporary")) return "temporary";
  const read = READERS[source]?.(pages, chat);
  if (typeof read !== "object" || read.container !== chat || !read.sightings.length) return "changed";
  if (read.sightings.some(({ text }) => text.length > MAX_TEXT_LENGTH)) return "tooLong";
  // The page's address also names the project or the account.
  return { ...read, origin: "site", url: undefined };
}
