import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { watchBackup } from "@/lib/browser/backups/watch";
import { t } from "@/lib/ui/translate";
import { percent } from "../imports/wording";

/** `share` is unknown while the store is being measured. */
export function BackupProgress({ share, cancel }: { share: number | undefined; cancel(): void }): JSX.Element {
  return (
    <div class="row">
      <progress class="grow" value={share} aria-label={t("backupBusy")} />
      {share !== undefined && <span class="muted small count">{percent(share)}</span>}
      <button type="button" onClick={cancel}>
        {t("cancel")}
      </button>
    </div>
  );
}

/** Of the automatic backup that the user is waiting for. It appears once the host is at work, and can hear a Cancel. */
export function ScheduledProgress(): JSX.Element | null {
  const [[share, setShare], watch] = [useState<number>(), useRef<ReturnType<typeof watchBackup>>(null)];
  useEffect(() => {
    watch.current = watchBackup(setShare);
    return watch.current.end;
  }, []);
  return share === undefined ? null : <BackupProgress share={share} cancel={() => watch.current?.cancel()} />;
}
