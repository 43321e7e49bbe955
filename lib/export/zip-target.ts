import { BlobReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import { localTime } from "../text/local-time";
import { ROOT } from "./paths";
import type { Target, Written } from "./target";

/** For a browser with no folder picker. The browser keeps the growing blob outside the worker's memory. */
export class ZipTarget implements Target {
  private readonly stream = new TransformStream<Uint8Array, Uint8Array>();
  private readonly bytes = new Response(this.stream.readable).blob();
  private readonly zip = new ZipWriter(this.stream.writable, { useWebWorkers: false });

  async write(path: string, content: Blob): Promise<void> {
    await Promise.race([this.zip.add(`${ROOT}/${path}`, new BlobReader(content)), this.bytes]);
  }

  async close(isWhole: boolean): Promise<Written> {
    const [bytes] = await Promise.all([this.bytes, this.zip.close()]);
    const name = `baton-markdown-${localTime(Date.now()).slice(0, 10)}.zip`;
    return { spared: [], zip: isWhole ? new File([bytes], name, { type: "application/zip" }) : undefined };
  }
}
