import type { JSX } from "preact";
import { ago } from "@/lib/ui/time";
import { t } from "@/lib/ui/translate";
import { ThreadTags } from "../corrections/thread-tags";
import { threadLink } from "../route";
import { SourceTags } from "../source-tags";
import type { ListedThread } from "./entries";

export function ThreadCard({ thread, state, isDated }: ListedThread): JSX.Element {
  const [goal, blocker] = [state?.lists.goal[0]?.text, state?.lists.blocked[0]?.text];
  return (
    <a class="card stack thread-card" href={threadLink(thread.id)}>
      <h3 class="clamp" dir="auto">
        {thread.title}
      </h3>
      {goal && !goal.startsWith(thread.title.replace(/…$/, "")) && (
        <p class="muted clamp" dir="auto">
          {goal}
        </p>
      )}
      <p class="row wrap small muted facts">
        <SourceTags sources={thread.sources} />
        <ThreadTags thread={thread} />
        {blocker && !thread.isFinished && (
          <span class="tag is-blocked" title={blocker}>
            {t("list_blocked")}
          </span>
        )}
        <span class="when">{isDated ? ago(thread.lastAt) : t("timeUnknown")}</span>
      </p>
    </a>
  );
}
