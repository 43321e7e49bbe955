import { type Endpoint, EndpointFault, isFault, parseReply, type Send } from "./endpoint";
import { listAt, textAt } from "./json-paths";

const QUERY = "tree=True&rendering_mode=messages&render_all_tools=true&consistency=strong";
const MOST_ORGANISATIONS = 8;

/** Those that the chat may be in, the likeliest first. The list is asked for only if the cookie's is not the one. */
async function* organisations(send: Send): AsyncGenerator<string> {
  const active = /(?:^|; )lastActiveOrg=([\w-]+)/.exec(document.cookie)?.[1];
  if (active) yield active;
  yield* listAt(parseReply(await send("/api/organizations")))
    .filter((organisation) => listAt(organisation, "capabilities").includes("chat"))
    .flatMap((organisation) => textAt(organisation, "uuid") ?? [])
    .filter((id) => id !== active)
    .slice(0, MOST_ORGANISATIONS);
}

/** As described in 2026-10. */
export const claudeEndpoint: Endpoint = async (chat, send) => {
  for await (const organisation of organisations(send)) {
    const path = `/api/organizations/${encodeURIComponent(organisation)}/chat_conversations/${encodeURIComponent(chat)}`;
    try {
      return [parseReply(await send(`${path}?${QUERY}`))];
    } catch (error) {
      // An organisation that the user has left refuses as though they were signed out.
      if (!isFault(error, "notFound", "signedOut")) throw error;
    }
  }
  throw new EndpointFault("notFound");
};
