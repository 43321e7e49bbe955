import { type Endpoint, EndpointFault, isFault, parseReply } from "./endpoint";
import { at, textAt } from "./json-paths";

/** The most turns that the site is known to give at once. */
const PAGE = "include_has_versions=true&num_turns=100";

type Get = (path: string) => Promise<unknown>;

/** Newest first. */
async function pagesOf(path: string, get: Get): Promise<unknown[]> {
  const pages = [await get(`${path}?${PAGE}`)];
  const cursors = new Set<string>();
  while (at(pages.at(-1), "page_info", "has_previous_page")) {
    const cursor = textAt(pages.at(-1), "page_info", "start_cursor");
    if (!cursor || cursors.has(cursor)) throw new EndpointFault("changed");
    cursors.add(cursor);
    pages.push(await get(`${path}/messages?before=${encodeURIComponent(cursor)}&${PAGE}`));
  }
  return pages;
}

/** As described in 2026-10. The older endpoint is asked first, since only it is known to give every branch. */
export const chatgptEndpoint: Endpoint = async (chat, send) => {
  const token = textAt(parseReply(await send("/api/auth/session")), "accessToken");
  if (!token) throw new EndpointFault("signedOut");
  const get: Get = async (path) => parseReply(await send(path, { headers: { authorization: `Bearer ${token}` } }));
  const id = encodeURIComponent(chat);
  try {
    const tree = await get(`/backend-api/conversation/${id}`);
    if (at(tree, "mapping")) return [tree];
  } catch (error) {
    if (!isFault(error, "notFound", "changed", "unavailable")) throw error;
  }
  return pagesOf(`/backend-api/conversations/${id}`, get);
};
