import type { Brought } from "../importers/files/brought";
import { nameOf, plainPath } from "../importers/files/paths";
import { LINK_LIMITS, type Piece } from "./requests";
import { LinkError } from "./wire";

function decoded(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** The files of one import as they arrive. Each piece becomes a blob at once, which the browser can move to disk. */
export class Upload {
  private readonly files = new Map<number, { path: string; modifiedAt: number; parts: Blob[] }>();
  private bytes = 0;

  add({ file: number, path, modifiedAt, data }: Piece): void {
    const part = new Blob([decoded(data)]);
    this.bytes += part.size;
    if (this.bytes > LINK_LIMITS.importBytes) throw new LinkError("invalid", "These files are too large for the link.");
    const file = this.files.get(number) ?? { path: plainPath(path), modifiedAt, parts: [] };
    file.parts.push(part);
    this.files.set(number, file);
  }

  /** Gives the files, and begins anew. */
  take(): Brought[] {
    const brought = [...this.files.values()].map(({ path, modifiedAt, parts }) => ({
      path,
      file: new File(parts, nameOf(path), { lastModified: modifiedAt }),
    }));
    this.files.clear();
    this.bytes = 0;
    return brought;
  }
}
