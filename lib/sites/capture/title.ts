import { oneLine } from "../../text/fold";
import type { ChatSite } from "../chat-site";

/** A path such as `/new` or `/app` names no chat, and the links to it are the site's own. */
const LONGEST_PATH_WITHOUT_ID = 8;

/** The chat's title, from the page's own or else from its link in the site's list of chats. */
export function readTitle(site: ChatSite): string | undefined {
  const links =
    location.pathname.length > LONGEST_PATH_WITHOUT_ID
      ? document.querySelectorAll(`a[href$="${CSS.escape(location.pathname)}"]`)
      : [];
  const fromLink = [...links]
    .map((link) => oneLine(link.textContent ?? ""))
    .find((text) => text && !text.includes(location.pathname));
  // Perplexity names a chat by the start of its first prompt, which may be a packet.
  return [document.title.replace(site.titleNoise, "").trim(), fromLink].find(
    (title) => title && !title.includes("«Baton"),
  );
}
