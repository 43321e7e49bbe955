import { inEnglish } from "../../importers/causes";
import { causeOf } from "../../importers/format";
import { Envelope, LINK_LIMITS, LinkRequest } from "../../link/requests";
import { Upload } from "../../link/upload";
import { HEARTBEAT_MS, Lines, LinkError, type LinkReply, PROTOCOL } from "../../link/wire";
import { putMeta, write } from "../../store/database";
import { messageOf } from "../../text/error-message";
import { BUSY } from "../../workers/host-use";

/** What lasts from one request of a client to its next. */
export interface Client {
  /** Held until the client has gone. */
  lock: string;
  upload: Upload;
  /** Set by a request that can tell how far it has come. */
  share?: () => Promise<number | undefined>;
}

export type Answer = (request: LinkRequest, client: Client) => Promise<unknown>;

function parse(line: string): { request: LinkRequest; from?: string } {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch (error) {
    throw new LinkError("invalid", `The request is not JSON: ${messageOf(error)}`);
  }
  const [envelope, request] = [Envelope.safeParse(value), LinkRequest.safeParse(value)];
  const isUnknown = request.error?.issues[0]?.path[0] === "type";
  if (envelope.data && (envelope.data.protocol > PROTOCOL || isUnknown))
    throw new LinkError("failed", "This baton command is newer than the extension. Update the extension.");
  if (envelope.error) throw new LinkError("invalid", inEnglish(causeOf(envelope.error, value)));
  if (request.error) throw new LinkError("invalid", inEnglish(causeOf(request.error, value)));
  return { request: request.data, from: envelope.data.from };
}

/** One program's connection. Its requests are answered one at a time, in order. */
export class Connection {
  private readonly lines = new Lines(LINK_LIMITS.requestCharacters);
  // A lock with this prefix also keeps the offscreen host, and so the client's shell, from closing.
  private readonly client: Client = { lock: `${BUSY}link-${crypto.randomUUID()}`, upload: new Upload() };
  private readonly gone = new AbortController();
  private queue: Promise<unknown>;
  private isNoted = false;

  constructor(
    private readonly answer: Answer,
    private readonly send: (text: string) => void,
    private readonly hangUp: () => void,
  ) {
    const gone = new Promise((resolve) => this.gone.signal.addEventListener("abort", resolve));
    this.queue = new Promise<void>((held) => {
      void navigator.locks.request(this.client.lock, () => {
        held();
        return gone;
      });
    });
  }

  receive(piece: string): void {
    try {
      for (const line of this.lines.take(piece)) this.queue = this.queue.then(() => this.serve(line));
    } catch (error) {
      this.reply({ error: { fault: "invalid", message: messageOf(error) } });
      this.hangUp();
    }
  }

  close(): void {
    this.gone.abort();
  }

  private reply(reply: LinkReply): void {
    if (!this.gone.signal.aborted) this.send(`${JSON.stringify(reply)}\n`);
  }

  private async serve(line: string): Promise<void> {
    if (this.gone.signal.aborted) return;
    let share: number | undefined;
    const heartbeat = setInterval(() => {
      this.reply({ working: { share } });
      this.client.share?.().then(
        (reached) => {
          share = reached;
        },
        (error: unknown) => console.warn("Baton could not tell how far an import has come.", error),
      );
    }, HEARTBEAT_MS);
    try {
      const { request, from } = parse(line);
      this.reply({ answer: (await this.answer(request, this.client)) ?? null });
      if (request.type !== "status") this.noteUse(from);
    } catch (error) {
      const fault = error instanceof LinkError && error.fault !== "unreachable" ? error.fault : "failed";
      this.reply({ error: { fault, message: messageOf(error) } });
    } finally {
      clearInterval(heartbeat);
      this.client.share = undefined;
    }
  }

  private noteUse(by: string | undefined): void {
    if (this.isNoted) return;
    this.isNoted = true;
    write(() => putMeta("linkUse", { at: Date.now(), by })).catch((error: unknown) =>
      console.warn("Baton could not note a use of its link.", error),
    );
  }
}
