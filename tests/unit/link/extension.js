import { PassThrough } from "node:stream";
import { frameOf, messagesIn } from "@/companion/link/frames";
import { relay } from "@/companion/link/relay";
import { Connection } from "@/lib/browser/link/connection";
import { piecesOf } from "@/lib/link/wire";

/** The real host's relay and the extension's real connections, with streams in the browser's place. */
export async function linkBrowser(home, answer, browser = "chromium") {
  const [toHost, fromHost] = [new PassThrough(), new PassThrough()];
  const post = (message) => toHost.writableEnded || toHost.write(frameOf(message));
  const ended = relay(home, toHost, fromHost);
  const connections = new Map();
  const linked = {
    /** Of the largest message that the host has sent. */
    mostBytes: 0,
    isFrozen: false,
    ended,
    async close() {
      toHost.end();
      for (const connection of connections.values()) connection.close();
      await ended;
    },
  };
  function connectionOf(client) {
    const send = (whole) => [...piecesOf(whole)].map((text) => post({ client, text }));
    if (!connections.has(client))
      connections.set(client, new Connection(answer, send, () => post({ client, closed: true })));
    return connections.get(client);
  }
  post({ browser });
  return new Promise((resolve, reject) => {
    ended.catch(reject);
    (async () => {
      for await (const message of messagesIn(fromHost)) {
        linked.mostBytes = Math.max(linked.mostBytes, Buffer.byteLength(JSON.stringify(message)));
        if (message.ready) resolve(linked);
        else if (message.closed) connections.get(message.client)?.close();
        else if (!linked.isFrozen) connectionOf(message.client).receive(message.text);
      }
    })();
  });
}
