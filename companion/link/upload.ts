import { createReadStream } from "node:fs";
import type { Piece } from "../../lib/link/requests";
import type { Walked } from "../walk";
import type { Link } from "./link";

/** Each request waits for its answer, which is what keeps a fast disk from filling the browser's memory. */
const REQUEST = { bytes: 2 * 1024 * 1024, pieces: 500 };

/** A file, or only its name where an import would not open it. */
export interface Outgoing extends Omit<Walked, "stats"> {
  modifiedAt: number;
  isNameOnly?: boolean;
}

/** Hands files to the extension, for the connection's next `import`. */
export async function upload(link: Link, files: readonly Outgoing[], onSent: (bytes: number) => void): Promise<void> {
  let [pieces, held, sent] = [[] as Piece[], 0, 0];
  async function flush(): Promise<void> {
    await link.ask({ type: "upload", pieces });
    [pieces, held, sent] = [[], 0, sent + held];
    onSent(sent);
  }
  for (const [number, { file, path, modifiedAt, isNameOnly }] of files.entries()) {
    pieces.push({ file: number, path, modifiedAt, data: "" });
    const read = (): AsyncIterable<Buffer> =>
      file === "-" ? process.stdin : createReadStream(file, { highWaterMark: REQUEST.bytes });
    for await (const chunk of isNameOnly ? [] : read()) {
      pieces.push({ file: number, path, modifiedAt, data: chunk.toString("base64") });
      held += chunk.length;
      if (held >= REQUEST.bytes) await flush();
    }
    if (pieces.length >= REQUEST.pieces) await flush();
  }
  await flush();
}
