import * as z from "../events/zod";
import { db, write } from "./database";

const Mount = z.object({
  id: z.string(),
  /** Its folder's name in `/mnt`. */
  name: z.string(),
  /** A copy is kept in the extension's own storage. A link leads to the folder on the disk. */
  kind: z.enum(["copy", "link"]),
  isWritable: z.boolean(),
  handle: z.custom<FileSystemDirectoryHandle>((value) => Object(value).kind === "directory"),
});
/** A local folder that the user has put under `/mnt`. */
export type Mount = z.infer<typeof Mount>;

export const MNT = "/mnt";
const ROW = "mounts";
const LONGEST_NAME = 40;

export const readMounts = async (): Promise<Mount[]> => z.array(Mount).parse((await db.settings.get(ROW)) ?? []);

/** One path segment that needs no quoting in a shell, can't be taken for an option, and is not yet taken. */
export function mountName(wanted: string, taken: readonly string[]): string {
  const words = wanted.normalize("NFC").replace(/[^\p{L}\p{N}\p{M}_.-]+/gu, "-");
  const stem =
    [...words.replace(/^[.-]+/, "")]
      .slice(0, LONGEST_NAME)
      .join("")
      .replace(/(?<!-)-+$/, "") || "folder";
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}`;
  return name;
}

/** Stores a mount under the nearest name that is safe and free. */
export function addMount(wanted: Mount): Promise<Mount> {
  return write(async () => {
    const mounts = await readMounts();
    const taken = mounts.map(({ name }) => name);
    const mount = { ...wanted, name: mountName(wanted.name, taken) };
    await db.settings.put([...mounts, mount], ROW);
    return mount;
  });
}

/** Touches no file. `freeCopies` then deletes what a copy held. */
export function removeMount(id: string): Promise<void> {
  return write(async () => {
    const kept = (await readMounts()).filter((mount) => mount.id !== id);
    await db.settings.put(kept, ROW);
  });
}

/** Points a link at the folder's new place. It gets a new id, since a terminal was given the old folder only. */
export function relinkMount(id: string, handle: FileSystemDirectoryHandle): Promise<void> {
  return write(async () => {
    const moved = { id: crypto.randomUUID(), handle };
    const mounts = (await readMounts()).map((mount) => (mount.id === id ? { ...mount, ...moved } : mount));
    await db.settings.put(mounts, ROW);
  });
}
