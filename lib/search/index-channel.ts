import { Hosted } from "../store/hosted";
import type { EventIndex } from "./event-index";
import type { Found, Hit, Request } from "./request";

export interface Search {
  catchUp(): Promise<void>;
  search(query: string, limit: number): Promise<Hit[]>;
  find(request: Request): Promise<Found>;
}

const hosted = new Hosted<Search>("baton-index", "The search index");

export const serveIndex = (index: EventIndex): void => hosted.serve(index);

/** A client of the index. `startHost` is asked to bring its worker up when there is none. */
export const connectIndex = (startHost: () => Promise<void>): Search => ({
  catchUp: () => hosted.call((index) => index.catchUp(), startHost),
  search: (query, limit) => hosted.call((index) => index.search(query, limit), startHost),
  find: (request) => hosted.call((index) => index.find(request), startHost),
});
