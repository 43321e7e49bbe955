import path from "node:path";
import { jsonFilesIn, jsonIn, requireOwn } from "../files";

/** How a running native host is reached. It writes one, for as long as its browser keeps it. */
export interface Endpoint {
  browser: string;
  pid: number;
  /** A Unix socket, or a named pipe. */
  address: string;
  /** A client's first line. Node can't restrict a Windows pipe to one user, but it can restrict the file with this. */
  token: string;
}

export const linkFolder = (home: string): string => path.join(home, "link");

/** Also those of hosts that were killed. */
export function endpointsIn(home: string): (Endpoint & { file: string })[] {
  requireOwn(linkFolder(home));
  return jsonFilesIn(linkFolder(home)).flatMap((file) => {
    const endpoint = jsonIn(file) as Endpoint | undefined;
    return endpoint ? [{ ...endpoint, file }] : [];
  });
}
