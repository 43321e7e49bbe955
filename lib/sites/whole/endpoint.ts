/** Why a site did not give a chat. None holds anything that the site sent. */
export const FAULTS = [
  "signedOut",
  "notFound",
  "tooOften",
  "changed",
  "unavailable",
  "tooLong",
  "tooSlow",
  "left",
  "cancelled",
] as const;
export type Fault = (typeof FAULTS)[number];

export class EndpointFault extends Error {
  constructor(readonly fault: Fault) {
    super(fault);
  }
}

/** One request to the site that the tab is on. Resolves to the body, or rejects with an `EndpointFault`. */
export type Send = (path: string, init?: Pick<RequestInit, "method" | "headers" | "body">) => Promise<string>;

/** Asks a site for one chat, page by page. It runs in the tab, and its result must hold no token. */
export type Endpoint = (chat: string, send: Send) => Promise<unknown[]>;

/** What a tab answers when it is asked for its chat. */
export type Fetched = { pages: unknown[] } | { fault: Fault };

export const isFault = (error: unknown, ...faults: Fault[]): boolean =>
  error instanceof EndpointFault && faults.includes(error.fault);

/** A site that answers with anything but JSON has changed. */
export function parseReply(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message quotes the text, which may hold a token.
    throw new EndpointFault("changed");
  }
}
