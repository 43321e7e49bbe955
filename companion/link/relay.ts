import { timingSafeEqual } from "node:crypto";
import type { Socket } from "node:net";
import type { Writable } from "node:stream";
import { type FromHost, piecesOf, type ToHost } from "../../lib/link/wire";
import { frameOf, messagesIn } from "./frames";
import { listen } from "./listen";

/** A client sends its token at once. */
const TOKEN_MS = 5000;

const isSame = (a: Buffer, b: Buffer): boolean => a.length === b.length && timingSafeEqual(a, b);

/** Passes on what a client says after its token, and hangs up on any other. */
function onceAdmitted(socket: Socket, token: string, onText: (text: string) => void): void {
  const expected = `${token}\n`;
  let opening: string | undefined = "";
  socket.setTimeout(TOKEN_MS, () => socket.destroy());
  socket.setEncoding("utf8").on("data", (text: string) => {
    if (opening === undefined) return onText(text);
    opening += text;
    if (opening.length < expected.length) return;
    if (!isSame(Buffer.from(opening.slice(0, expected.length)), Buffer.from(expected))) return void socket.destroy();
    const rest = opening.slice(expected.length);
    opening = undefined;
    socket.setTimeout(0);
    onText(rest);
  });
}

/**
 * Relays between the browser and its clients. Resolves once the browser has hung up, or once no client could find
 * this host any more: the extension starts another only when this one has ended.
 */
export async function relay(
  home: string,
  fromBrowser: AsyncIterable<Buffer>,
  toBrowser: Writable,
  signal?: AbortSignal,
): Promise<void> {
  const sockets = new Map<number, Socket>();
  let [lastClient, stop]: [number, (() => void)?] = [0];
  const post = (message: FromHost): boolean => !toBrowser.writable || toBrowser.write(frameOf(message));
  toBrowser.on("drain", () => {
    for (const socket of sockets.values()) socket.resume();
  });

  function serve(socket: Socket, token: string): void {
    const client = ++lastClient;
    sockets.set(client, socket);
    onceAdmitted(socket, token, (whole) => {
      for (const text of piecesOf(whole)) if (!post({ client, text })) socket.pause();
    });
    // A client that is killed resets its socket, which then closes like any other.
    socket.on("error", () => socket.destroy());
    socket.on("close", () => sockets.delete(client) && post({ client, closed: true }));
  }

  function end(): void {
    stop?.();
    stop = undefined;
    for (const socket of sockets.values()) socket.destroy();
    sockets.clear();
  }
  signal?.addEventListener("abort", end);

  async function hear(onWithdrawn: () => void): Promise<void> {
    for await (const message of messagesIn(fromBrowser) as AsyncIterable<ToHost>) {
      if ("browser" in message) {
        stop ??= await listen(home, message.browser, serve, onWithdrawn);
        post({ ready: true });
      } else if ("text" in message) sockets.get(message.client)?.write(message.text);
      else sockets.get(message.client)?.end();
    }
  }

  try {
    await new Promise<void>((resolve, reject) => hear(resolve).then(resolve, reject));
  } finally {
    end();
  }
}
