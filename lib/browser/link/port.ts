import { type Browser, browser } from "wxt/browser";
import { HOST_NAME } from "../../link/names";
import { type FromHost, piecesOf, type ToHost } from "../../link/wire";
import type { LinkStatus } from "../../store/meta";
import { type Answer, Connection } from "./connection";

/** Chromium's words and Firefox's, for a host that is not registered for this extension. */
const NOT_REGISTERED = /not found|forbidden|No such native application/i;
/** Edge and Brave also name Chromium, and so does Chrome. */
const BRANDS = [
  ["Microsoft Edge", "edge"],
  ["Brave", "brave"],
  ["Google Chrome", "chrome"],
  ["Chromium", "chromium"],
];

function browserName(): string {
  const { brands = [] } = (navigator as { userAgentData?: { brands: { brand: string }[] } }).userAgentData ?? {};
  return BRANDS.find(([name]) => brands.some(({ brand }) => brand === name))?.[1] ?? "firefox";
}

/** The native host's process, and the clients that it relays. While it is open, the browser keeps the background awake. */
export class HostPort {
  private readonly port: Browser.runtime.Port & { error?: Error } = browser.runtime.connectNative(HOST_NAME);
  private readonly connections = new Map<number, Connection>();
  private isOpen = true;

  /** Any status but `connected` is the last. */
  constructor(
    private readonly answer: Answer,
    onStatus: (status: LinkStatus) => void,
  ) {
    this.port.onMessage.addListener((message: FromHost) => {
      if ("ready" in message) onStatus({ stage: "connected" });
      else if ("closed" in message) this.drop(message.client);
      else this.connectionOf(message.client).receive(message.text);
    });
    this.port.onDisconnect.addListener(() => {
      const detail = (browser.runtime.lastError ?? this.port.error)?.message;
      this.end();
      onStatus({ stage: NOT_REGISTERED.test(detail ?? "") ? "noHost" : "failed", detail });
    });
    this.post({ browser: browserName() });
  }

  close(): void {
    this.end();
    this.port.disconnect();
  }

  private end(): void {
    this.isOpen = false;
    for (const client of this.connections.keys()) this.drop(client);
  }

  private post(message: ToHost): void {
    if (this.isOpen) this.port.postMessage(message);
  }

  private drop(client: number): void {
    this.connections.get(client)?.close();
    this.connections.delete(client);
  }

  private connectionOf(client: number): Connection {
    const send = (whole: string): void => {
      for (const text of piecesOf(whole)) this.post({ client, text });
    };
    // It is dropped once the host says that the socket has closed, so that no later piece can begin a request.
    const hangUp = (): void => {
      this.connections.get(client)?.close();
      this.post({ client, closed: true });
    };
    const connection = this.connections.get(client) ?? new Connection(this.answer, send, hangUp);
    this.connections.set(client, connection);
    return connection;
  }
}
