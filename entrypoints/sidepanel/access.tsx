import type { JSX } from "preact";
import { HAS_RUN_BUTTON } from "@/lib/browser/run-flag";
import { tellTabsOfSettings } from "@/lib/browser/tabs";
import { clearGrants, readGrants } from "@/lib/store/access";
import { AccessSwitch, accessOf } from "@/lib/ui/access-switch";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import type { Place } from "@/lib/vfs/scope";

/** The global setting. */
export function AccessCard(): JSX.Element | null {
  const grants = useLive(readGrants, []);
  if (!grants) return null;
  const hasOwn = Object.keys({ ...grants.chats, ...grants.threads }).length > 0;
  return (
    <section class="card stack">
      <h2>{t("access")}</h2>
      <p class="muted small">{t(HAS_RUN_BUTTON ? "accessText" : "accessTextAskOnly")}</p>
      <AccessSwitch owner="global" place={{}} access={{ level: grants.global, from: "global" }} />
      {hasOwn && (
        <div class="row">
          <p class="grow small muted">{t("accessSomeOwn")}</p>
          <button type="button" onClick={() => clearGrants().then(tellTabsOfSettings)}>
            {t("accessClear")}
          </button>
        </div>
      )}
    </section>
  );
}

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
