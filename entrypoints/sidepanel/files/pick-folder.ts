import { modeOf } from "@/lib/shell/mounts/status";

/** Firefox has no such picker, and Brave turns it off. Without it there can be no link. */
export const canPickFolders = (): boolean => typeof window.showDirectoryPicker === "function";

/** `undefined` if the user thinks better of it. */
export async function pickFolder(isWritable: boolean): Promise<FileSystemDirectoryHandle | undefined> {
  try {
    return await window.showDirectoryPicker?.(modeOf({ isWritable }));
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return undefined;
    throw error;
  }
}
