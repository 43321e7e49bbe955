import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Thread } from "@/lib/store/rows";
import { fold } from "@/lib/text/fold";
import { latestThreads } from "@/lib/threads/lookup";
import { ago } from "@/lib/ui/time";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { FindList } from "./find-list";
import { Modal } from "./modal";
import { ThreadTags } from "./thread-tags";

const MOST_LISTED = 30;

interface Props {
  title: string;
  /** The thread that is being left, if any. It is not offered, and the sample is never mixed with real work. */
  from?: Thread;
  /** What the user should know before choosing. */
  caution?: string;
  pick(thread: Thread): unknown;
  pickNew?(): unknown;
  close(): void;
}

/** Chooses another thread: one of the latest, or any by its title. */
export function ThreadPicker({ title, from, caution, pick, pickNew, close }: Props): JSX.Element {
  const [query, setQuery] = useState("");
  const found = useLive(async () => {
    const words = fold(query).split(/\s+/);
    const fits = ({ id, isSample, title }: Thread): boolean =>
      (!from || (id !== from.id && isSample === from.isSample)) && words.every((word) => fold(title).includes(word));
    const work = await latestThreads(MOST_LISTED, (thread) => fits(thread) && !thread.isOneOff);
    const oneOffs = await latestThreads(MOST_LISTED, (thread) => fits(thread) && thread.isOneOff);
    return { query, threads: [...work, ...oneOffs].slice(0, MOST_LISTED) };
  }, [query]);

  return (
    <Modal title={title} close={close}>
      {caution && <p class="small muted">{caution}</p>}
      <FindList label={t("findThread")} query={query} change={setQuery} isCurrent={found?.query === query}>
        {pickNew && (
          <button type="submit" onClick={pickNew}>
            <Plus size={14} />
            {t("newThread")}
          </button>
        )}
        {found?.threads.map((thread) => (
          <button key={thread.id} type="submit" data-found="true" onClick={() => pick(thread)}>
            <span class="grow clamp" dir="auto">
              {thread.title}
            </span>
            <ThreadTags thread={thread} />
            {thread.isDated && <span class="small muted age">{ago(thread.lastAt)}</span>}
          </button>
        ))}
        {found?.threads.length === 0 && (
          <p class="muted" role="status">
            {t("noOtherThread")}
          </p>
        )}
      </FindList>
      <button type="submit">{t("cancel")}</button>
    </Modal>
  );
}
