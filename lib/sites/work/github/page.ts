import { oneLine } from "../../../text/fold";
import { SESSION } from "./layout";
import { repoOf } from "./place";

export const all = (selector: string, root: ParentNode = document): Element[] => [...root.querySelectorAll(selector)];

/** GitHub wraps file names in direction marks. */
export const textOf = (element: Element | null | undefined): string =>
  oneLine((element?.textContent ?? "").replace(/[\u200e\u200f]/g, ""));

export function parseTime(text: string | null | undefined): number | undefined {
  const at = Date.parse(text ?? "");
  return at >= 0 ? at : undefined;
}

export const timeIn = (root: ParentNode | null | undefined): number | undefined =>
  parseTime(root?.querySelector(SESSION.time)?.getAttribute("datetime"));

const meta = (selector: string): string | undefined =>
  document.querySelector(selector)?.getAttribute("content")?.toLowerCase() || undefined;

export const viewer = (): string | undefined => meta(SESSION.viewer);

/** The login behind an author's link. An app may share its name with a person, so it is marked. */
export function loginOf(link: Element | null | undefined): string | undefined {
  const address = link?.getAttribute("href")?.replace("https://github.com", "") ?? "";
  if (address.startsWith("/apps/")) return `${textOf(link).replace(/\[bot\]$/, "")}[bot]`;
  return /(?:^\/|[?&]author=)([\w-]+)$/.exec(address)?.[1] ?? (textOf(link) || undefined);
}

/** Whether the page says that this repository is public. The head may still describe an earlier one. */
export function saysPublic(repo: string): boolean {
  const stated = meta(SESSION.repo) === repo ? meta(SESSION.isPublic) : undefined;
  if (stated) return stated === "true";
  return (
    repoOf(document.querySelector(SESSION.repoLink)?.getAttribute("href")) === repo &&
    /^Public\b/.test(textOf(document.querySelector(SESSION.repoLabel)))
  );
}

/** The document's title, which unlike the rest of its head follows soft navigation. */
export function titleParts(): { subject: string; repo?: string; number?: number; sha?: string } {
  const [, subject = "", number, repo, sha] =
    /^(.*?)(?: · (?:Issue|Pull Request) #(\d+))? · ([\w.-]+\/[\w.-]+)(?:@([\da-f]+))?(?: · GitHub)?$/i.exec(
      document.title,
    ) ?? [];
  return { subject, repo: repo?.toLowerCase(), number: number ? Number(number) : undefined, sha };
}
