import type { IFileSystem } from "just-bash/browser";
import type { Style } from "../output/colour";
import { codeOf } from "./errors";

/** Something in the filesystem, known without `stat`, which has to produce a file of the tree to measure it. */
export interface Entry {
  /** As the user wrote it. */
  shown: string;
  path: string;
  name: string;
  type: "file" | "folder" | "link";
}

export const STYLE_OF: Record<Entry["type"], Style | undefined> = { file: undefined, folder: "folder", link: "link" };

export const joined = (folder: string, name: string): string => `${folder}${folder.endsWith("/") ? "" : "/"}${name}`;

export const nameOf = (path: string): string => /(?<![^/])([^/]+)\/*$/.exec(path)?.[1] ?? "/";

/** Undefined where a filesystem refuses, as for a link that leads nowhere. */
export const orNothing = <Value>(attempt: Promise<Value>): Promise<Value | undefined> =>
  attempt.catch((error: unknown) => {
    if (!codeOf(error)) throw error;
    return undefined;
  });

/** The type of what a path leads to. */
async function typeAt(fs: IFileSystem, path: string): Promise<Entry["type"]> {
  try {
    await fs.readdir(path);
    return "folder";
  } catch (error) {
    if (codeOf(error) === "ENOTDIR" && (await fs.exists(path))) return "file";
    return (await fs.stat(path)).isDirectory ? "folder" : "file";
  }
}

/** What a link leads to, or the link itself if it leads nowhere. */
export async function followed(fs: IFileSystem, entry: Entry): Promise<Entry> {
  return entry.type === "link" ? { ...entry, type: (await orNothing(typeAt(fs, entry.path))) ?? "link" } : entry;
}

/** An operand. A slash or a dot at its end leads through a link, as `follow` does. */
export async function entryAt(fs: IFileSystem, shown: string, path: string, follow: boolean): Promise<Entry> {
  const entry = { shown, path, name: nameOf(shown) };
  const mustBeFolder = /\/$|(?:^|\/)\.\.?$/.test(shown);
  if (!mustBeFolder && (await orNothing(fs.readlink(path))) !== undefined)
    return follow ? followed(fs, { ...entry, type: "link" }) : { ...entry, type: "link" };
  const type = await typeAt(fs, path);
  if (mustBeFolder && type !== "folder") throw new Error(`ENOTDIR: not a directory, '${path}'`);
  return { ...entry, type };
}

/** By code point, as under C.UTF-8. JavaScript's own order puts emoji before full-width letters. */
export function byCodePoint(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

export const childOf = (folder: Entry, name: string, type: Entry["type"]): Entry => ({
  shown: folder.shown ? joined(folder.shown, name) : name,
  path: joined(folder.path, name),
  name,
  type,
});

export async function entriesOf(fs: IFileSystem, folder: Entry): Promise<Entry[]> {
  const listed =
    (await fs.readdirWithFileTypes?.(folder.path)) ??
    (await Promise.all(
      (await fs.readdir(folder.path)).map(async (name) => ({ name, ...(await fs.lstat(joined(folder.path, name))) })),
    ));
  return listed
    .map(({ name, isDirectory, isSymbolicLink }) =>
      childOf(folder, name, isSymbolicLink ? "link" : isDirectory ? "folder" : "file"),
    )
    .sort((a, b) => byCodePoint(a.name, b.name));
}

export const statOf = (fs: IFileSystem, { type, path }: Entry): ReturnType<IFileSystem["stat"]> =>
  type === "link" ? fs.lstat(path) : fs.stat(path);
