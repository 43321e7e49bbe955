import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { isRunning, privateFolder, writeWhole } from "../files";
import { type Endpoint, endpointsIn, linkFolder } from "./endpoints";

/** macOS allows 104 bytes, with the closing NUL. */
const LONGEST_SOCKET_PATH = 103;
/** Polled, since a watch on a folder keeps Windows from deleting it. */
const LOOK_MS = 1000;

/** With the folder that was made for it, if any. */
function addressIn(folder: string): { address: string; made?: string } {
  const name = randomBytes(4).toString("hex");
  if (process.platform === "win32") return { address: `\\\\.\\pipe\\baton-${name}${randomBytes(12).toString("hex")}` };
  const address = path.join(folder, `${name}.sock`);
  if (Buffer.byteLength(address) <= LONGEST_SOCKET_PATH) return { address };
  const made = mkdtempSync(path.join(tmpdir(), "baton-"));
  return { address: path.join(made, `${name}.sock`), made };
}

function sweep(home: string): void {
  for (const { pid, file, address } of endpointsIn(home)) {
    if (isRunning(pid)) continue;
    rmSync(file, { force: true });
    if (address.endsWith(".sock")) rmSync(address, { force: true });
  }
}

/**
 * Opens a socket that only this user can reach, and publishes it. Gives the way to take both back.
 * `onWithdrawn` is called if something else deletes what was published, as `baton disconnect` does.
 */
export async function listen(
  home: string,
  browser: string,
  onClient: (socket: Socket, token: string) => void,
  onWithdrawn: () => void,
): Promise<() => void> {
  const folder = privateFolder(linkFolder(home));
  sweep(home);
  const [{ address, made }, token] = [addressIn(folder), randomBytes(24).toString("hex")];
  const server = createServer((socket) => onClient(socket, token)).listen(address);
  await once(server, "listening");
  if (process.platform !== "win32") chmodSync(address, 0o600);
  const file = path.join(folder, `${path.basename(address, ".sock").slice(-8)}.json`);
  writeWhole(file, JSON.stringify({ browser, pid: process.pid, address, token } satisfies Endpoint));
  const looking = setInterval(() => existsSync(file) || onWithdrawn(), LOOK_MS);
  return () => {
    clearInterval(looking);
    rmSync(file, { force: true });
    server.close();
    if (made) rmSync(made, { recursive: true, force: true });
  };
}
