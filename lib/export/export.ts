import type { Container } from "../events/event";
import type { Crystal } from "../store/crystals";
import { db, hasAny, present } from "../store/database";
import { finishForgetting } from "../threads/forget";
import { Contents } from "./contents";
import { type Labels, Pages } from "./pages";
import { INDEX, pathOfContainer, pathOfCrystal, pathOfObject, pathOfThread } from "./paths";
import type { Target, Written } from "./target";

/** Enough to hide the wait for each file, and all that is in memory at once. */
const FILES_AT_ONCE = 16;
/** Each has the panel draw its bar again. */
const PROGRESS_STEPS = 100;

export interface ExportOptions {
  includesPrivate: boolean;
  labels: Labels;
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

export interface ExportReport extends Written {
  files: number;
  isCancelled: boolean;
  /** Some events were not yet in threads. Without private threads, they are left out. */
  isBehind: boolean;
}

function addTo<Value>(lists: Map<string, Value[]>, keys: Iterable<string>, value: Value): void {
  for (const key of keys) if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

async function writeAll(
  put: (path: string, content: Blob | string) => Promise<void>,
  { includesPrivate, labels, onProgress, signal }: ExportOptions,
): Promise<void> {
  const contents = await Contents.read(includesPrivate);
  const [pages, threads] = [new Pages(contents, labels), contents.threads()];
  const total = contents.containers.size + contents.crystals.length + threads.length;
  let done = 0;
  async function each<Item>(items: Item[], write: (item: Item) => Promise<void>): Promise<void> {
    const waiting = items.toReversed();
    async function work(): Promise<void> {
      for (let item = waiting.pop(); item && !signal?.aborted; item = waiting.pop()) {
        await write(item);
        if (++done % Math.ceil(total / PROGRESS_STEPS) === 0) onProgress?.(done / total);
      }
    }
    const workers = Array.from({ length: FILES_AT_ONCE }, work);
    try {
      await Promise.all(workers);
    } finally {
      // The target is closed after a failure, so no write may still be under way.
      waiting.length = 0;
      await Promise.allSettled(workers);
    }
  }

  const cited = new Set(contents.crystals.flatMap(({ sources }) => sources.map(({ event }) => event)));
  const [sources, citedIn, attached] = [new Map<string, Container[]>(), new Map<number, string>(), new Set<string>()];
  const [firstAt, loose] = [new Map<Container, number>(), [] as Container[]];
  await each([...contents.containers.values()], async (container) => {
    const opened = await contents.open(container);
    const homes = [...new Set(opened.threads.values())].filter((id) => contents.thread(id));
    addTo(sources, homes, container);
    if (!homes.length) loose.push(container);
    firstAt.set(container, opened.conversation.order[0]?.at ?? 0);
    for (const [event, thread] of opened.threads) if (cited.has(event)) citedIn.set(event, thread);
    await put(pathOfContainer(container), pages.container(opened));
    for (const object of present(opened.conversation.order.map(({ object }) => contents.objects.get(object ?? "")))) {
      if (attached.has(object.id)) continue;
      attached.add(object.id);
      await put(pathOfObject(object), object.data);
    }
  });

  const crystals = new Map<string, Crystal[]>();
  for (const crystal of contents.crystals)
    addTo(crystals, new Set(present(crystal.sources.map(({ event }) => citedIn.get(event)))), crystal);
  const latestFirst = (containers: Container[] = []): Container[] =>
    containers.sort((a, b) => (firstAt.get(b) ?? 0) - (firstAt.get(a) ?? 0) || (a.key < b.key ? -1 : 1));
  await each(contents.crystals, async (crystal) => put(pathOfCrystal(crystal), await pages.crystal(crystal)));
  await each(threads, async (thread) => {
    const text = await pages.thread(thread, latestFirst(sources.get(thread.id)), crystals.get(thread.id) ?? []);
    await put(pathOfThread(thread), text);
  });
  if (!signal?.aborted) await put(INDEX, pages.index(threads, latestFirst(loose), includesPrivate));
}

/** Writes threads, chats, activity, crystals and attachments as Markdown files that link to each other. */
export async function exportInto(target: Target, options: ExportOptions): Promise<ExportReport> {
  await finishForgetting();
  const isBehind = await hasAny(db.jobs);
  let files = 0;
  try {
    await writeAll(async (path, content) => {
      await target.write(path, new Blob([content]));
      files++;
    }, options);
  } catch (error) {
    await target.close(false).catch((cause: unknown) => console.warn("Baton could not close a failed export.", cause));
    throw error;
  }
  const isCancelled = options.signal?.aborted === true;
  return { ...(await target.close(!isCancelled)), files, isCancelled, isBehind };
}
