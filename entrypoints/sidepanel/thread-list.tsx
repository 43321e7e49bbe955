import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sourceName } from "@/lib/sites/registry";
import { db } from "@/lib/store/database";
import type { Thread, ThreadState } from "@/lib/store/rows";
import { latestThreads } from "@/lib/threads/lookup";
import { SampleButton } from "@/lib/ui/sample-button";
import { ago } from "@/lib/ui/time";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { threadLink } from "./route";

const PAGE = 30;

interface Listed {
  thread: Thread;
  state?: ThreadState;
}

function useThreads(isOneOff: boolean): { rows?: Listed[]; more?: JSX.Element } {
  const [most, setMost] = useState(PAGE);
  const rows = useLive(async () => {
    const threads = await latestThreads(most + 1, (thread) => thread.isOneOff === isOneOff);
    const states = await db.states.bulkGet(threads.map((thread) => thread.id));
    return threads.map((thread, index) => ({ thread, state: states[index] }));
  }, [most]);
  const more = (
    <button type="button" onClick={() => setMost(most + PAGE)}>
      {t("showMore")}
    </button>
  );
  return { rows: rows?.slice(0, most), more: rows && rows.length > most ? more : undefined };
}

function ThreadCards({ rows }: { rows: Listed[] }): JSX.Element {
  return (
    <ul class="stack threads">
      {rows.map(({ thread, state }) => {
        const [goal, blocker] = [state?.lists.goal[0]?.text, state?.lists.blocked[0]?.text];
        return (
          <li key={thread.id}>
            <a class="card stack" href={threadLink(thread.id)}>
              <h2 class="clamp" dir="auto">
                {thread.title}
              </h2>
              {goal && !goal.startsWith(thread.title.replace(/…$/, "")) && (
                <p class="muted clamp" dir="auto">
                  {goal}
                </p>
              )}
              <p class="row wrap small muted">
                {thread.sources.map((source) => (
                  <span key={source} class="tag">
                    {sourceName(source)}
                  </span>
                ))}
                {blocker && (
                  <span class="tag is-blocked" title={blocker}>
                    {t("list_blocked")}
                  </span>
                )}
                <span class="when">{thread.isDated ? ago(thread.lastAt) : t("timeUnknown")}</span>
              </p>
            </a>
          </li>
        );
      })}
    </ul>
  );
}

export function ThreadList(): JSX.Element | null {
  const [work, oneOffs] = [useThreads(false), useThreads(true)];
  const waiting = useLive(() => db.jobs.count(), []) ?? 0;
  if (!work.rows || !oneOffs.rows) return null;
  const all = [...work.rows, ...oneOffs.rows];
  return (
    <>
      {waiting > PAGE && (
        <p class="notice" role="status">
          {t("sorting", waiting)}
        </p>
      )}
      {all.some(({ thread }) => thread.isSample) && (
        <div class="notice row">
          <p class="grow">{t("sampleNotice")}</p>
          <SampleButton />
        </div>
      )}
      {!all.length && waiting <= PAGE && (
        <div class="stack empty">
          <h1>{t("threadsEmptyTitle")}</h1>
          <p class="muted">{t("threadsEmpty")}</p>
          <p class="muted">{t("importHint")}</p>
          <SampleButton />
        </div>
      )}
      {work.rows.length > 0 && <ThreadCards rows={work.rows} />}
      {work.more}
      {oneOffs.rows.length > 0 && (
        <details open={!work.rows.length}>
          <summary class="muted">{t("oneOffs")}</summary>
          <div class="stack">
            <ThreadCards rows={oneOffs.rows} />
            {oneOffs.more}
          </div>
        </details>
      )}
    </>
  );
}
