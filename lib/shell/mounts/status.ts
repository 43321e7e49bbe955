import type { Mount } from "../../store/mounts";

/** `lapsed`: the browser wants the user to allow it again. `gone`: the folder was moved, deleted or unplugged. */
export type MountStatus = "ready" | "lapsed" | "gone";

export const modeOf = ({ isWritable }: Pick<Mount, "isWritable">): { mode: "read" | "readwrite" } => ({
  mode: isWritable ? "readwrite" : "read",
});

export async function statusOf(mount: Mount): Promise<MountStatus> {
  if (((await mount.handle.queryPermission?.(modeOf(mount))) ?? "granted") !== "granted") return "lapsed";
  try {
    await mount.handle.keys().next();
    return "ready";
  } catch (error) {
    if (error instanceof DOMException) return error.name === "NotAllowedError" ? "lapsed" : "gone";
    throw error;
  }
}
