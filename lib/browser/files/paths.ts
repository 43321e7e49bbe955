import { MNT } from "../../store/mounts";
import { MOUNT } from "../../vfs/mount";

export const isWithin = (path: string, folder: string): boolean => `${path}/`.startsWith(`${folder}/`);

export const childOf = (folder: string, name: string): string => `${folder === "/" ? "" : folder}/${name}`;

export const parentOf = (path: string): string => path.slice(0, path.lastIndexOf("/")) || "/";

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1) || "/";

/** Absolute, and without `.` or `..`, as a shell that starts in the tree takes it. */
export function normalPath(path: string): string {
  const names: string[] = [];
  for (const name of (path.startsWith("/") ? path : `${MOUNT}/${path.replace(/^~(?:\/|$)/, "")}`).split("/")) {
    if (name === "..") names.pop();
    else if (name && name !== ".") names.push(name);
  }
  return `/${names.join("/")}`;
}

/** The history and the local folders each have a top, above which there is nothing to see. */
export const topOf = (path: string): string => [MOUNT, MNT].find((top) => isWithin(path, top)) ?? "/";

/** The folders that hold a path, from its top. */
export const foldersAbove = (path: string): string[] =>
  path === topOf(path) ? [] : [...foldersAbove(parentOf(path)), parentOf(path)];
