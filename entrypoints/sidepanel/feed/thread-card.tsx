import type { JSX } from "preact";
import { clip } from "@/lib/text/fold";
import { saysTitle } from "@/lib/threads/title";
import { StatementText } from "@/lib/ui/statement-text";
import { ago } from "@/lib/ui/time";
import { t } from "@/lib/ui/translate";
import { ThreadTags } from "../corrections/thread-tags";
import { threadLink } from "../route";
import { SourceTags } from "../source-tags";
import type { ListedThread } from "./entries";

const STANDING = ["next", "decided", "tried"] as const;
/** Of an offer or an attempt, so that the card's two lines have room for the answer or the outcome after it. */
const LONGEST_LEAD = 48;

function shortened(statement: string): string {
  const [lead = "", ...rest] = statement.split(" → ");
  return rest.length ? [clip(lead, LONGEST_LEAD), ...rest].join(" → ") : statement;
}

/** The goal. Where the title has said that already, the latest word on how the work stands. */
function gistOf({ thread, state }: Pick<ListedThread, "thread" | "state">): string | undefined {
  const isNew = (text = ""): boolean => text !== "" && !saysTitle(text, thread.title);
  const goal = state?.lists.goal[0]?.text;
  if (isNew(goal)) return goal;
  const list = STANDING.find((name) => isNew(state?.lists[name][0]?.text));
  return list && t("whyShared", t(`list_${list}`), shortened(state?.lists[list][0]?.text ?? ""));
}

export function ThreadCard({ thread, state, isDated }: ListedThread): JSX.Element {
  const [gist, blocker] = [gistOf({ thread, state }), state?.lists.blocked[0]?.text];
  return (
    <a class="card stack thread-card" href={threadLink(thread.id)}>
      <h3 class="clamp" dir="auto">
        {thread.title}
      </h3>
      {gist && (
        <p class="muted clamp" dir="auto">
          <StatementText text={gist} />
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
