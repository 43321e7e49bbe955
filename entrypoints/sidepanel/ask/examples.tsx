import type { JSX } from "preact";
import { clip, oneLine } from "@/lib/text/fold";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { recordsIn } from "@/lib/vfs/records-in";
import { EVERYTHING } from "@/lib/vfs/scope";

const LONGEST_TITLE = 60;

/** Questions to start from, one of them about the user's own latest work. */
export function Examples({ ask }: { ask(question: string): void }): JSX.Element | null {
  const active = useLive(() => recordsIn(EVERYTHING).activeThreads(), []);
  if (!active) return null;
  const own = active.slice(0, 1).map(({ title }) => t("askExampleDecided", clip(oneLine(title), LONGEST_TITLE)));
  return (
    <div class="stack starters">
      <p class="muted">{t(active.length ? "askIntro" : "askIntroEmpty")}</p>
      {[t("askExampleWeek"), t("askExampleBlocked"), ...own].map((question) => (
        <button key={question} type="button" dir="auto" onClick={() => ask(question)}>
          {question}
        </button>
      ))}
    </div>
  );
}
