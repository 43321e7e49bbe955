import * as z from "../../events/zod";
import { isLocal, LocalFolders } from "../../shell/mounts/local-folders";
import { MountError } from "../../shell/mounts/mount-error";
import { isAllowed, type MountStatus, statusOf } from "../../shell/mounts/status";
import { MNT, type Mount, readMounts } from "../../store/mounts";
import { clip, oneLine } from "../../text/fold";
import { Sysfs } from "../../vfs/sysfs";
import { childOf, isWithin, nameOf, parentOf } from "./paths";
import { type Preview, previewOf } from "./preview-of";

export interface Entry {
  name: string;
  type: "folder" | "link" | "file";
  target?: string;
  at?: number;
}

export interface FoundFolder {
  type: "folder";
  /** The path without links. */
  realPath: string;
  title?: string;
  entries: Entry[];
  /** Whether its entries are named by ids, and have titles. */
  hasTitles: boolean;
}

export interface FoundFile {
  type: "file";
  realPath: string;
  /** A binary object's own name, else the file's. */
  name: string;
  blob: Blob;
  at?: number;
  preview: Preview;
}

export interface MountState {
  mount: Mount;
  status: MountStatus;
}

export type Found =
  | FoundFolder
  | FoundFile
  | { type: "mounts"; mounts: MountState[] }
  | ({ type: "unreachable" } & MountState)
  | { type: "missing" | "scratch" };

const HOLDS_IDS = /\/(?:chats|threads|by-id|baton\/activity\/[^/]+)$/;
const Metadata = z.object({ title: z.optional(z.string()) });
const LONGEST_OPENING = 80;
const collator = new Intl.Collator(undefined, { numeric: true });
/** Every link in the tree leads to a folder. */
const foldersFirst = (a: Entry, b: Entry): number =>
  Number(a.type === "file") - Number(b.type === "file") || collator.compare(a.name, b.name);

/** The order of ids says nothing. */
const latestFirst = (a: Entry, b: Entry): number => (b.at ?? 0) - (a.at ?? 0) || foldersFirst(a, b);

const isAbsence = (error: unknown): boolean =>
  error instanceof Error && "code" in error && (error.code === "ENOENT" || error.code === "ENOTDIR");

async function titleOf(sysfs: Sysfs, folder: string): Promise<string | undefined> {
  try {
    return Metadata.parse(JSON.parse(await sysfs.read(`${folder}/metadata.json`))).title;
  } catch (error) {
    if (isAbsence(error)) return undefined;
    throw error;
  }
}

async function readTree(path: string): Promise<Found> {
  const sysfs = new Sysfs();
  const { node, path: realPath } = await sysfs.resolve(path);
  if (node.type === "file") {
    const name = (node.blob && (await titleOf(sysfs, parentOf(realPath)))) || nameOf(path);
    const blob = node.blob ?? new Blob([await node.read()]);
    return { type: "file", realPath, name, blob, at: node.at, preview: await previewOf(name, blob) };
  }
  const entries = [...(await sysfs.list(realPath))].map(
    ([name, one]): Entry => ({
      name,
      type: one.type,
      at: one.at,
      target: one.type === "link" ? one.target : undefined,
    }),
  );
  if (path === "/") entries.push({ name: nameOf(MNT), type: "folder" });
  const title = HOLDS_IDS.test(parentOf(realPath)) ? await titleOf(sysfs, realPath) : undefined;
  const hasTitles = HOLDS_IDS.test(realPath);
  return { type: "folder", realPath, title, hasTitles, entries: entries.sort(hasTitles ? latestFirst : foldersFirst) };
}

async function readEntry(local: LocalFolders, path: string): Promise<Found> {
  const [blob, name] = [await local.fileIfAny(path), nameOf(path)];
  if (blob) {
    const preview = await local.at(path, () => previewOf(name, blob));
    return { type: "file", realPath: path, name, blob, at: blob.lastModified, preview };
  }
  const entries = [...(await local.list(path))].map(
    ([name, { kind }]): Entry => ({ name, type: kind === "file" ? "file" : "folder" }),
  );
  return { type: "folder", realPath: path, entries: entries.sort(foldersFirst), hasTitles: false };
}

async function readLocal(path: string): Promise<Found> {
  const local = new LocalFolders(await readMounts());
  const stateOf = async (mount: Mount): Promise<MountState> => ({ mount, status: await statusOf(mount) });
  if (path === MNT) return { type: "mounts", mounts: await Promise.all(local.mounts.map(stateOf)) };
  const mount = local.mountOf(path);
  if (!mount) return { type: "missing" };
  if (!(await isAllowed(mount))) return { type: "unreachable", mount, status: "lapsed" };
  try {
    return await readEntry(local, path);
  } catch (error) {
    if (error instanceof MountError && error.code === "ESTALE") return { type: "unreachable", mount, status: "gone" };
    throw error;
  }
}

/** What is at an absolute path now, read as the shell reads it. */
export async function readPath(path: string): Promise<Found> {
  if (isWithin(path, "/tmp")) return { type: "scratch" };
  try {
    return await (isLocal(path) ? readLocal(path) : readTree(path));
  } catch (error) {
    if (isAbsence(error) || (error instanceof MountError && error.code === "EBADNAME")) return { type: "missing" };
    throw error;
  }
}

/** An untitled chat goes by its opening words, or a folder of them would be a list of ids. */
async function openingOf(sysfs: Sysfs, folder: string): Promise<string> {
  try {
    const [first] = (await sysfs.list(`${folder}/content-md`)).keys();
    const text = first ? await sysfs.read(`${folder}/content-md/${first}`) : "";
    return clip(oneLine(text.slice(0, 4 * LONGEST_OPENING)), LONGEST_OPENING);
  } catch (error) {
    if (isAbsence(error)) return "";
    throw error;
  }
}

/** The titles of some entries of a folder; empty for one that has none. */
export function readTitles(folder: string, names: string[]): Promise<[string, string][]> {
  const sysfs = new Sysfs();
  const title = async (path: string): Promise<string> => (await titleOf(sysfs, path)) ?? openingOf(sysfs, path);
  return Promise.all(names.map(async (name) => [name, await title(childOf(folder, name))]));
}
