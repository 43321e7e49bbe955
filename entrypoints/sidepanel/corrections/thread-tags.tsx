import { Check, Lock } from "lucide-preact";
import type { JSX } from "preact";
import type { Thread } from "@/lib/store/rows";
import { t } from "@/lib/ui/translate";

export function ThreadTags({ thread: { isPrivate, isFinished } }: { thread: Thread }): JSX.Element {
  return (
    <>
      {isPrivate && (
        <span class="tag mark">
          <Lock size={10} />
          {t("markPrivate")}
        </span>
      )}
      {isFinished && (
        <span class="tag mark">
          <Check size={10} />
          {t("standing_finished")}
        </span>
      )}
    </>
  );
}
