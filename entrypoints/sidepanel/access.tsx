import type { JSX } from "preact";
import { AccessSwitch, accessOf } from "@/lib/ui/access-switch";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import type { Place } from "@/lib/vfs/scope";

/** A thread's or a chat's setting, folded into one line. */
export function AccessDetails({ owner, place }: { owner: "chat" | "thread"; place: Place }): JSX.Element | null {
  const access = useLive(() => accessOf(owner, place), [owner, place.chat, place.thread]);
  if (!access) return null;
  return (
    <details class="access-details">
      <summary>{t("accessSummary", t(`scope_${access.level}`))}</summary>
      <AccessSwitch owner={owner} place={place} access={access} />
    </details>
  );
}
