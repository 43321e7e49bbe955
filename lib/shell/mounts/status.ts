import type { Mount } from "../../store/mounts";

export type Handle = FileSystemFileHandle | FileSystemDirectoryHandle;

/** `lapsed`: the browser wants the user to allow it again. `gone`: the folder was moved, deleted or unplugged. */
export type MountStatus = "ready" | "lapsed" | "gone";

export const modeOf = ({ isWritable }: Pick<Mount, "isWritable">): { mode: "read" | "readwrite" } => ({
  mode: isWritable ? "readwrite" : "read",
});

export const isAllowed = async (mount: Mount): Promise<boolean> =>
  ((await mount.handle.queryPermission?.(modeOf(mount))) ?? "granted") === "granted";

export async function childOf(folder: FileSystemDirectoryHandle, name: string): Promise<Handle> {
  try {
    return await folder.getFileHandle(name);
  } catch (error) {
    if (error instanceof DOMException && error.name === "TypeMismatchError") return folder.getDirectoryHandle(name);
    throw error;
  }
}

async function succeeds(attempt: Promise<unknown>): Promise<boolean> {
  try {
    await attempt;
    return true;
  } catch (error) {
    if (error instanceof DOMException) return false;
    throw error;
  }
}

/** By mount, a name that its folder was seen to hold. */
const witnesses = new Map<string, string>();

/** Only a listing shows that a folder is there, and Chromium then goes through all of it. One known entry is quicker. */
export async function isThere({ id, handle }: Mount): Promise<boolean> {
  const witness = witnesses.get(id);
  if (witness !== undefined && (await succeeds(childOf(handle, witness)))) return true;
  const first = handle.keys().next();
  return succeeds(first.then(({ value }) => value && witnesses.set(id, value)));
}

export async function statusOf(mount: Mount): Promise<MountStatus> {
  if (!(await isAllowed(mount))) return "lapsed";
  return (await isThere(mount)) ? "ready" : "gone";
}
