import { usingHost } from "../workers/host-use";
import { Hosted } from "../workers/hosted";
import type { EventIndex } from "./event-index";
import type { Found, Hit, Request } from "./request";

export interface Search {
  catchUp(): Promise<void>;
  search(query: string, limit: number): Promise<Hit[]>;
  find(request: Request): Promise<Found>;
}

export const hostedIndex = new Hosted<Search>("baton-index", "The search index");

export const serveIndex = (index: EventIndex): void =>
  hostedIndex.serve({
    // It goes on when the service worker that asked for it has stopped.
    catchUp: () => usingHost("work", () => index.catchUp()),
    search: (query, limit) => index.search(query, limit),
    find: (request) => index.find(request),
  });

/** A client of the index. `startHost` is asked to bring its worker up when there is none. */
export const connectIndex = (startHost: () => Promise<void>): Search => ({
  catchUp: () => hostedIndex.call((index) => index.catchUp(), startHost),
  search: (query, limit) => hostedIndex.call((index) => index.search(query, limit), startHost),
  find: (request) => hostedIndex.call((index) => index.find(request), startHost),
});
