import type { BinaryObject, Container } from "../events/event";
import { hash } from "../text/hash";
import { slug } from "../vfs/names";
import { inertLine } from "./inert";

/** The one folder that an export makes, in the folder that the user picks or in the zip. */
export const ROOT = "Baton";
export const INDEX = "index.md";

const FOLDERS = ["threads", "chats", "activity", "crystals", "attachments"] as const;

/** These are shown or played as they are. A file of any other kind could load or run something, and is named as text. */
const INERT_EXTENSIONS = new Set(
  "avif csv docx gif jpeg jpg json log m4a mov mp3 mp4 pdf png pptx tsv txt wav webm webp xlsx zip".split(" "),
);

/**
 * A slug has only letters, digits and hyphens, and the id after it keeps it from being a name that Windows reserves.
 * Any id but a plain one is hashed, since a disk may not tell it from another by its case.
 */
const pathIn = (folder: (typeof FOLDERS)[number], title: string, id: string, extension = "md"): string =>
  `${folder}/${slug(title)}-${/^[a-z0-9]{1,16}$/.test(id) ? id : hash([id])}.${extension}`;

interface Titled {
  id: string;
  title: string;
}

export const pathOfThread = ({ title, id }: Titled): string => pathIn("threads", title, id);

export const pathOfCrystal = ({ title, id }: Titled): string => pathIn("crystals", title, id);

export const pathOfContainer = ({ isChat, title, source, key }: Container): string =>
  pathIn(isChat ? "chats" : "activity", title || source, key);

export function pathOfObject({ name, id }: BinaryObject): string {
  const extension = /\.([a-z0-9]{1,8})$/i.exec(name)?.[1]?.toLowerCase();
  if (!extension) return pathIn("attachments", name, id, "txt");
  const stem = name.slice(0, -extension.length - 1);
  return pathIn("attachments", stem, id, INERT_EXTENSIONS.has(extension) ? extension : `${extension}.txt`);
}

const OWN_PATH = new RegExp(`^(?:${FOLDERS.join("|")})/[\\p{L}\\p{N}\\p{M}-]+(?:\\.[a-z0-9]+){1,2}$`, "u");

/** Whether an export could have a file at this path. */
export const isExportPath = (path: string): boolean => path === INDEX || OWN_PATH.test(path);

/** A link from a file in any of the folders, or with `from` empty, from the index. */
export const linkTo = (path: string, label: string, from = "../"): string => `[${inertLine(label)}](${from}${path})`;
