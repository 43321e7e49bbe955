import { present } from "../../store/database";
import type { Evidence } from "../../store/statements";
import { oneLine } from "../../text/fold";
import { MOUNT } from "../../vfs/mount";
import type { Records } from "../../vfs/records";
import { Sysfs } from "../../vfs/sysfs";

const MOST_SOURCES = 8;
/** The tree's own README and its top folders are there in every scope, and bear nothing out. */
const RECORDED =
  /^(?:events\.jsonl$|(?:threads|chats|entities|activity\/[^/]+|binary-objects\/by-id)\/([^/]+)(?:\/content-\w+\/(\d+))?)/;

/** A file or folder of the sysfs, with the message or the thread that it is, where it is one. */
export interface Source {
  path: string;
  title?: string;
  evidence?: Evidence;
  thread?: string;
}

async function resolved(sysfs: Sysfs, cited: string): Promise<string | undefined> {
  try {
    return (await sysfs.resolve(cited.startsWith("/") ? cited : `${MOUNT}/${cited}`)).path;
  } catch (error) {
    if (error instanceof Error && "code" in error) return undefined;
    throw error;
  }
}

async function sourceAt(records: Records, path: string): Promise<Source | undefined> {
  const [recorded, key = "", number] = RECORDED.exec(path.slice(MOUNT.length + 1)) ?? [];
  if (!recorded) return undefined;
  const thread = recorded.startsWith("threads") ? await records.thread(key) : undefined;
  if (thread) return { path, title: oneLine(thread.title), thread: thread.id };
  const container = await records.container(key);
  const event =
    container && number ? (await records.open(container)).conversation.branch()[Number(number) - 1] : undefined;
  const evidence = container && event && { source: container.source, container: container.id, id: event.id };
  return { path, title: container?.title && oneLine(container.title), evidence };
}

/** Those of a model's citations that exist in its scope. */
export async function sourcesAmong(cited: readonly string[], records: Records): Promise<Source[]> {
  const sysfs = new Sysfs(records);
  const paths = await Promise.all(cited.slice(0, MOST_SOURCES).map((path) => resolved(sysfs, path.trim())));
  return present(await Promise.all([...new Set(present(paths))].map((path) => sourceAt(records, path))));
}
