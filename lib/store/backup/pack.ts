import { BlobReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import { localTime } from "../../text/local-time";
import { fileOfObject, fileOfPart, MANIFEST, PART_NAMES } from "./format";
import type { OnProgress, Snapshot } from "./snapshot";

const TYPE = "application/zip";

const nameAt = (at: number): string => `baton-backup-${localTime(at).slice(0, 10)}.zip`;

export async function pack({ manifest, parts, objects }: Snapshot, onProgress?: OnProgress): Promise<File> {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const zip = new ZipWriter(writable, { useWebWorkers: false, lastModDate: new Date(manifest.createdAt) });
  const total = [...Object.values(parts).flat(), ...objects].reduce((sum, { size }) => sum + size, 0) || 1;
  let done = 0;
  async function add(name: string, data: Blob, options?: { level: number }): Promise<void> {
    const onprogress = (bytes: number): undefined => void onProgress?.((done + bytes) / total);
    await zip.add(name, new BlobReader(data), { ...options, onprogress });
    done += data.size;
  }
  async function fill(): Promise<void> {
    // First, so that a backup that was cut short is still known for one.
    await zip.add(MANIFEST, new BlobReader(new Blob([`${JSON.stringify(manifest, undefined, 2)}\n`])));
    for (const part of PART_NAMES) await add(fileOfPart(part), new Blob(parts[part]));
    // Most are images and documents, which are packed already.
    for (const [place, data] of objects.entries()) await add(fileOfObject(place), data, { level: 0 });
    await zip.close();
  }
  const [bytes] = await Promise.all([new Response(readable).blob(), fill()]);
  return new File([bytes], nameAt(manifest.createdAt), { type: TYPE });
}
