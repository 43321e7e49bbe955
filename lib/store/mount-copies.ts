import { type CopyOrder, fill, survey } from "./copy-folder";
import { addMount, type Mount, readMounts } from "./mounts";

const copies = async (): Promise<FileSystemDirectoryHandle> =>
  (await navigator.storage.getDirectory()).getDirectoryHandle("mounts", { create: true });

/** Held while a copy is made, so that no other window takes it for a leftover. */
const lockOf = (id: string): string => `baton-copy-${id}`;

/** Copies a folder into the extension's own storage and mounts it: wholly, or not at all. */
export async function mountCopy(order: CopyOrder): Promise<Mount> {
  const entries = await survey(order);
  const [id, home] = [crypto.randomUUID(), await copies()];
  return navigator.locks.request(lockOf(id), async () => {
    const handle = await home.getDirectoryHandle(id, { create: true });
    try {
      await fill(handle, entries, order);
      return await addMount({ id, name: order.name, kind: "copy", isWritable: order.isWritable, handle });
    } catch (error) {
      await home.removeEntry(id, { recursive: true });
      throw error;
    }
  });
}

/** Deletes each copy that is not mounted: one just unmounted, or one cut short when its window closed. */
export function freeCopies(): Promise<void> {
  return navigator.locks.request("baton-free-copies", async () => {
    const home = await copies();
    const ids: string[] = [];
    for await (const id of home.keys()) ids.push(id);
    for (const id of ids)
      await navigator.locks.request(lockOf(id), { ifAvailable: true }, async (lock) => {
        if (lock && !(await readMounts()).some((mount) => mount.id === id))
          await home.removeEntry(id, { recursive: true });
      });
  });
}
