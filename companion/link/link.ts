import { once } from "node:events";
import { connect, type Socket } from "node:net";
import type { Agent, LinkAnswers, LinkRequest } from "../../lib/link/requests";
import { Lines, LinkError, type LinkReply, PROTOCOL } from "../../lib/link/wire";
import { messageOf } from "../../lib/text/error-message";
import { codeOf } from "../files";
import { batonHome } from "../system";
import { type Endpoint, endpointsIn } from "./endpoints";

/** Far more than a heartbeat, since a busy machine can hold the browser up for a while. */
const SILENCE_MS = 30_000;
/** Well past the time limit of a script. Only an import, and the sorting after it, may take longer. */
const PATIENCE_MS = 180_000;
/** The socket of a host that was killed. */
const DEAD = ["ENOENT", "ECONNREFUSED"];

const unreachable = (message: string): LinkError => new LinkError("unreachable", message);

export interface LinkOptions {
  home?: string;
  /** Which one, if Baton is linked in several. */
  browser?: string;
  from?: Agent;
  /** Hangs up, which stops the work in hand. */
  signal?: AbortSignal;
  silenceMs?: number;
  patienceMs?: number;
}

/** A connection to the extension in a running browser. */
export class Link {
  private readonly lines = new Lines();
  private waiting?: { hear(reply: LinkReply): void; fail(error: unknown): void };

  private constructor(
    private readonly socket: Socket,
    readonly browser: string,
    private readonly options: LinkOptions,
  ) {
    socket.setEncoding("utf8").on("data", (text: string) => {
      for (const line of this.lines.take(text)) this.waiting?.hear(JSON.parse(line));
    });
    socket.on("timeout", () => this.giveUp());
    socket.on("error", () => this.close()).on("close", () => this.waiting?.fail(this.lost()));
  }

  /** Nothing if its host has gone. */
  private static async to({ address, token, browser }: Endpoint, options: LinkOptions): Promise<Link | undefined> {
    const socket = connect({ path: address, signal: options.signal });
    try {
      await once(socket, "connect");
    } catch (error) {
      options.signal?.throwIfAborted();
      if (DEAD.includes(codeOf(error) ?? "")) return undefined;
      throw unreachable(`Baton's socket can't be opened, as in a sandbox that forbids it: ${messageOf(error)}`);
    }
    socket.write(`${token}\n`);
    return new Link(socket, browser, options);
  }

  /** One to each browser that is linked now. */
  static async all(options: LinkOptions = {}): Promise<Link[]> {
    const endpoints = endpointsIn(options.home ?? batonHome());
    const wanted = endpoints.filter(({ browser }) => !options.browser || browser === options.browser);
    return (await Promise.all(wanted.map((endpoint) => Link.to(endpoint, options)))).flatMap((link) => link ?? []);
  }

  /** Each browser has a history of its own, so this never guesses between two. */
  static async open(options: LinkOptions = {}): Promise<Link> {
    const links = await Link.all(options);
    if (links[0] && links.length === 1) return links[0];
    for (const link of links) link.close();
    throw unreachable(whyNotOne(links, options.browser));
  }

  ask<Type extends LinkRequest["type"]>(
    request: LinkRequest & { type: Type },
    onProgress?: (share: number) => void,
  ): Promise<LinkAnswers[Type]> {
    const { socket, options } = this;
    const isLong = request.type === "import" || request.type === "settle";
    const deadline = isLong ? undefined : setTimeout(() => this.giveUp(), options.patienceMs ?? PATIENCE_MS);
    return new Promise<LinkAnswers[Type]>((resolve, fail) => {
      if (!socket.writable) throw this.lost();
      const hear = (reply: LinkReply): void => {
        if ("answer" in reply) resolve(reply.answer as LinkAnswers[Type]);
        else if ("error" in reply) fail(new LinkError(reply.error.fault, reply.error.message));
        else if (reply.working.share !== undefined) onProgress?.(reply.working.share);
      };
      this.waiting = { hear, fail };
      socket.setTimeout(options.silenceMs ?? SILENCE_MS);
      socket.write(`${JSON.stringify({ protocol: PROTOCOL, from: options.from, ...request })}\n`);
    }).finally(() => {
      this.waiting = undefined;
      socket.setTimeout(0);
      clearTimeout(deadline);
    });
  }

  close(): void {
    this.socket.destroy();
  }

  private giveUp(): void {
    this.waiting?.fail(unreachable("The browser has stopped answering. If it is frozen, restart it."));
    this.close();
  }

  private lost(): unknown {
    return (
      this.options.signal?.reason ??
      unreachable("The browser closed, or the link was turned off, before Baton had answered. Try again.")
    );
  }
}

function whyNotOne(links: readonly Link[], wanted: string | undefined): string {
  if (!links.length)
    return `Baton can't be reached${wanted ? ` in ${wanted}` : ""}. Open the browser, and turn the link on in Baton's Settings, under Coding agents. If both are done, run: baton doctor`;
  const names = [...new Set(links.map(({ browser }) => browser))];
  return names.length === 1
    ? `Baton is linked in ${links.length} profiles of ${names[0]}. Turn the link off in all but one.`
    : `Baton is linked in ${names.join(" and ")}. Choose one with --browser or BATON_BROWSER, or turn the other's link off.`;
}

/** Each use finds the browser anew, so that a restart between two of them goes unnoticed. */
export async function withLink<Result>(options: LinkOptions, use: (link: Link) => Promise<Result>): Promise<Result> {
  const link = await Link.open(options);
  try {
    return await use(link);
  } finally {
    link.close();
  }
}
