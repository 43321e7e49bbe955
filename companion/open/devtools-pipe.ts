import type { Readable, Writable } from "node:stream";

interface Reply {
  id?: number;
  error?: { message: string };
}

/** Resolves when the browser has done the command. It never settles if the browser ends first. */
export type SendCommand = (method: string, params?: object) => Promise<void>;

/** Speaks the DevTools protocol as --remote-debugging-pipe frames it: JSON messages, each ended by a NUL. */
export function connectDevTools(toBrowser: Writable, fromBrowser: Readable): SendCommand {
  const waiting = new Map<number | undefined, (reply: Reply) => void>();
  let lastId = 0;
  let unfinished = "";

  fromBrowser.setEncoding("utf8").on("data", (text: string) => {
    const messages = (unfinished + text).split("\0");
    unfinished = messages.pop() ?? "";
    for (const message of messages) {
      const reply: Reply = JSON.parse(message);
      waiting.get(reply.id)?.(reply);
      waiting.delete(reply.id);
    }
  });
  for (const stream of [toBrowser, fromBrowser]) stream.on("error", reportUnlessHungUp);

  return (method, params = {}) =>
    new Promise((resolve, reject) => {
      const id = ++lastId;
      waiting.set(id, ({ error }) => (error ? reject(new Error(`${method}: ${error.message}`)) : resolve()));
      toBrowser.write(`${JSON.stringify({ id, method, params })}\0`);
    });
}

/** A browser that hangs up has ended, and its exit status gives the better reason. */
function reportUnlessHungUp(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE" && error.code !== "ECONNRESET") console.error(`DevTools pipe: ${error.message}`);
}
