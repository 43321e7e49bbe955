/** Every way in which a worker can reach the network, or start something that could. */
const WAYS_OUT = [
  ...["fetch", "XMLHttpRequest", "WebSocket", "WebSocketStream", "WebTransport", "EventSource"],
  ...["caches", "FontFace", "importScripts", "Worker"],
];

/** No command uses the network. This keeps it so, whatever a later version of the library does. */
export function removeNetwork(worker: object): void {
  for (let holder: object | null = worker; holder; holder = Object.getPrototypeOf(holder))
    for (const name of WAYS_OUT) Reflect.deleteProperty(holder, name);
}
