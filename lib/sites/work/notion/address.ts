const ID = /(?:^|[/-])([\da-f]{8})-?([\da-f]{4})-?([\da-f]{4})-?([\da-f]{4})-?([\da-f]{12})\/?$/i;
const APP_HOST = /^(?:www\.|app\.)?notion\.(?:com|so)$/;
const NOTION_HOST = /(?:^|\.)notion\.(?:com|so|site)$/;
const PUBLIC_HOST = /^(?!www\.).+\.notion\.site$/;
/** These can end in an id too. Any other first segment may be the name of a workspace. */
const NOT_A_PAGE =
  /^(?:\/[a-z]{2}(?:-[a-z]{2})?)?\/(?:chat|ai|agent|login|signup|onboarding|invite|settings|profile|marketplace|templates|api|image)(?:\/|$)/i;

const idIn = (text: string): string | undefined => ID.exec(text)?.slice(1).join("-").toLowerCase();

export const compact = (id: string): string => id.replaceAll("-", "");

export const pageIdAt = (url: URL): string | undefined => idIn(url.pathname);

export const peekIdAt = (url: URL): string | undefined => idIn(url.searchParams.get("p") ?? "");

/** Whether the main pane should hold a page. A public site may name one by its slug alone. */
export function isPageAt(url: URL): boolean {
  if (PUBLIC_HOST.test(url.host)) return true;
  return !NOT_A_PAGE.test(url.pathname) && (pageIdAt(url) !== undefined || url.pathname.startsWith("/p/"));
}

/** The query has no part in the name, so that opening a peek or another view doesn't end the stay. */
export function placeAt(url: URL): string | undefined {
  return isPageAt(url) || peekIdAt(url) ? (pageIdAt(url) ?? url.pathname) : undefined;
}

const appAddress = (id: string): string => `https://app.notion.com/p/${compact(id)}`;

export const addressOfPeek = (url: URL, id: string): string =>
  APP_HOST.test(url.host) ? appAddress(id) : `${url.origin}/${compact(id)}`;

/** A link to a page is spelt one way on every host, or the block that holds it would be new on each. */
export function linkTarget(link: Element): string | undefined {
  if (!(link instanceof HTMLAnchorElement) || !/^(?:https?|mailto):/.test(link.href)) return undefined;
  const id = NOTION_HOST.test(link.host) ? idIn(link.pathname) : undefined;
  return (id ? appAddress(id) + link.hash : link.href).replaceAll("(", "%28").replaceAll(")", "%29");
}
