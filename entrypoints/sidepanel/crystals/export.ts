import type { Crystal } from "@/lib/store/crystals";
import { MOUNT } from "@/lib/vfs/mount";
import { slug } from "@/lib/vfs/names";
import { Sysfs } from "@/lib/vfs/sysfs";

export interface MarkdownFile {
  name: string;
  text: string;
}

const markdownOf = (sysfs: Sysfs, id: string): Promise<string> => sysfs.read(`${MOUNT}/crystals/${id}/crystal.md`);

export const exportOne = async ({ id, title }: Crystal): Promise<MarkdownFile> => ({
  name: `${slug(title)}.md`,
  text: await markdownOf(new Sysfs(), id),
});

/** Crystals read between two reports of progress. */
const BATCH = 25;

interface Watching {
  signal?: AbortSignal;
  onProgress?(done: number): void;
}

/** One file, with a rule between its crystals. `choice` says in its name which they are. */
export async function exportMany(
  crystals: readonly Crystal[],
  choice?: string,
  { signal, onProgress }: Watching = {},
): Promise<MarkdownFile> {
  const [sysfs, texts]: [Sysfs, string[]] = [new Sysfs(), []];
  while (texts.length < crystals.length) {
    const batch = crystals.slice(texts.length, texts.length + BATCH);
    texts.push(...(await Promise.all(batch.map(({ id }) => markdownOf(sysfs, id)))));
    signal?.throwIfAborted();
    onProgress?.(texts.length);
  }
  return { name: choice ? `baton-crystals-${choice}.md` : "baton-crystals.md", text: texts.join("\n---\n\n") };
}
