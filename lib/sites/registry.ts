import type { ChatSite } from "./chat-site";
import { chatgpt } from "./chatgpt";
import { claude } from "./claude";
import { gemini } from "./gemini";

export const CHAT_SITES: ChatSite[] = [chatgpt, claude, gemini];

export const SITE_MATCHES: string[] = CHAT_SITES.flatMap((site) => site.hosts.map((host) => `https://${host}/*`));

export const siteWithId = (id: string): ChatSite | undefined => CHAT_SITES.find((site) => site.id === id);

export function siteAt(url: string | undefined): ChatSite | undefined {
  const host = url && URL.canParse(url) ? new URL(url).host : "";
  return CHAT_SITES.find((site) => site.hosts.includes(host));
}

const OTHER_NAMES = new Map([
  ["github", "GitHub"],
  ["youtube", "YouTube"],
]);

/** A source's name as people write it. Imported events may come from anywhere. */
export const sourceName = (source: string): string =>
  siteWithId(source)?.name ?? OTHER_NAMES.get(source) ?? source.charAt(0).toUpperCase() + source.slice(1);
