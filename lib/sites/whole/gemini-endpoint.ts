import { type Endpoint, EndpointFault, parseReply } from "./endpoint";
import { at, listAt, textAt } from "./json-paths";

const READ_CHAT = "hNvQHb";
const TURNS_A_PAGE = 100;

/** One of the values in the page's own scripts, read as text: Trusted Types forbid parsing HTML here. */
function pageValue(name: string): string | undefined {
  const pattern = new RegExp(`"${name}":\\s?("(?:[^"\\\\]|\\\\.){1,2000}")`);
  for (const script of document.querySelectorAll("script:not([src])")) {
    const literal = pattern.exec(script.textContent ?? "")?.[1];
    if (literal) return textAt(parseReply(literal));
  }
  return undefined;
}

/** The answer is `)]}'`, then lines of JSON between their lengths. One row holds the payload, as JSON again. */
function payloadOf(body: string): unknown {
  const row = body
    .split("\n")
    .filter((line) => line.startsWith("[["))
    .flatMap((line) => listAt(parseReply(line)))
    .find((candidate) => at(candidate, 0) === "wrb.fr" && at(candidate, 1) === READ_CHAT);
  const payload = textAt(row, 2);
  if (!payload) throw new EndpointFault(row ? "notFound" : "changed");
  return parseReply(payload);
}

/** As described in 2026-10. Gives the turns of each page, newest first. */
export const geminiEndpoint: Endpoint = async (chat, send) => {
  const [token, build, session] = ["SNlM0e", "cfb2h", "FdrFJe"].map(pageValue);
  if (!token) throw new EndpointFault(build ? "signedOut" : "changed");
  const account = /^\/u\/\d+/.exec(location.pathname)?.[0] ?? "";
  const query = new URLSearchParams({
    rpcids: READ_CHAT,
    "source-path": location.pathname,
    ...(build && { bl: build }),
    ...(session && { "f.sid": session }),
    rt: "c",
  });
  const pages: unknown[] = [];
  const cursors = new Set<string | undefined>();
  for (let cursor: string | undefined; !cursors.has(cursor); ) {
    cursors.add(cursor);
    const call = JSON.stringify([`c_${chat}`, TURNS_A_PAGE, cursor ?? null, 1, [1], [4], null, 1]);
    const body = new URLSearchParams({ "f.req": JSON.stringify([[[READ_CHAT, call, null, "generic"]]]), at: token });
    const payload = payloadOf(
      await send(`${account}/_/BardChatUi/data/batchexecute?${query}`, { method: "POST", body }),
    );
    pages.push(listAt(payload, 0));
    cursor = textAt(payload, 1);
  }
  return pages;
};
