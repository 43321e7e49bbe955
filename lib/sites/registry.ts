import { fold } from "../text/fold";
import { escaped } from "../text/patterns";
import type { ChatSite } from "./chat-site";
import { chatgpt } from "./chatgpt";
import { claude } from "./claude";
import { copilot } from "./copilot";
import { deepseek } from "./deepseek";
import { gemini } from "./gemini";
import { grok } from "./grok";
import { mistral } from "./mistral";
import { perplexity } from "./perplexity";
import type { Site } from "./site";

export const CHAT_SITES: ChatSite[] = [chatgpt, claude, gemini, perplexity, deepseek, grok, copilot, mistral];

/** The chat sites' names as the alternatives of a pattern for folded text. */
export const chatSiteNames = (): string => CHAT_SITES.map(({ name }) => escaped(fold(name))).join("|");

export const WORK_SITES: Site[] = [
  { id: "github", name: "GitHub", hosts: ["github.com"] },
  { id: "youtube", name: "YouTube", hosts: ["www.youtube.com"] },
  { id: "notion", name: "Notion", hosts: ["*.notion.com", "*.notion.so", "*.notion.site"] },
];

export const SITES: Site[] = [...CHAT_SITES, ...WORK_SITES];

export const matchesOf = (sites: readonly Site[]): string[] =>
  sites.flatMap((site) => site.hosts.map((host) => `https://${host}/*`));

/** The one of `sites` that an address belongs to. */
export function siteAt<Kind extends Site>(url: string | undefined, sites: readonly Kind[]): Kind | undefined {
  const { protocol = "", host = "" } = url && URL.canParse(url) ? new URL(url) : {};
  const isAt = (pattern: string): boolean =>
    pattern.startsWith("*.") ? `.${host}`.endsWith(pattern.slice(1)) : host === pattern;
  return protocol === "https:" ? sites.find((site) => site.hosts.some(isAt)) : undefined;
}

/** Imported sources that a capital letter does not spell. */
const TOOL_NAMES = new Map([
  ["claude-code", "Claude Code"],
  ["specstory", "SpecStory"],
]);

/** A source's name as people write it. Imported events may come from anywhere. */
export const sourceName = (source: string): string =>
  SITES.find((site) => site.id === source)?.name ??
  TOOL_NAMES.get(source) ??
  source.charAt(0).toUpperCase() + source.slice(1);
