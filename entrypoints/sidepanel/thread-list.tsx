import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sourceName } from "@/lib/sites/registry";
import { db } from "@/lib/store/database";
import type { Thread, ThreadState } from "@/lib/store/rows";
import { type Standing, threadsStanding } from "@/lib/threads/standing";
import { SampleButton } from "@/lib/ui/sample-button";
import { ago } from "@/lib/ui/time";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { ThreadTags } from "./corrections/thread-tags";
import { threadLink } from "./route";

const PAGE = 30;

interface Listed {
  thread: Thread;
  state?: ThreadState;
}

function useThreads<Wanted extends Standing>(
  standing: Wanted,
): { standing: Wanted; rows?: Listed[]; more?: JSX.Element } {
  const [most, setMost] = useState(PAGE);
  const rows = useLive(async () => {
    const threads = await threadsStanding(standing, most + 1);
    const states = await db.states.bulkGet(threads.map((thread) => thread.id));
    return threads.map((thread, index) => ({ thread, state: states[index] }));
  }, [most]);
  const more = (
    <button type="button" onClick={() => setMost(most + PAGE)}>
      {t("showMore")}
    </button>
  );
  return { standing, rows: rows?.slice(0, most), more: rows && rows.length > most ? more : undefined };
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
                <ThreadTags thread={thread} />
                {blocker && !thread.isFinished && (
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
  const work = useThreads("active");
  const apart = [useThreads("dormant"), useThreads("finished"), useThreads("oneOff")];
  const waiting = useLive(() => db.jobs.count(), []) ?? 0;
  if (!work.rows || apart.some(({ rows }) => !rows)) return null;
  const all = [work, ...apart].flatMap(({ rows = [] }) => rows);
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
      {apart.map(
        ({ standing, rows = [], more }) =>
          rows.length > 0 && (
            <details key={standing} open={rows[0] === all[0]}>
              <summary class="muted">{t(standing === "oneOff" ? "oneOffs" : `standing_${standing}`)}</summary>
              <div class="stack">
                <ThreadCards rows={rows} />
                {more}
              </div>
            </details>
          ),
      )}
    </>
  );
}
