import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { wakeBackground } from "@/lib/browser/messages";
import { db } from "@/lib/store/database";
import { isSortingPaused, pauseSorting, resumeSorting } from "@/lib/store/sorting-pause";
import { isImporting } from "@/lib/threads/pipeline";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { hasLongWork, hasManyToSort, sortingLeft } from "./sorting-left";
import { usePolled } from "./use-polled";

/** Counting holds up the work that is counted, and crystals may take an hour. */
const POLL_MS = { threads: 1000, crystals: 5000, paused: 60_000 };

export const useIsSorting = (): boolean => useLive(hasManyToSort, []) ?? false;

function Bar({ left, label }: { left: number; label: string }): JSX.Element {
  const most = useRef(0);
  most.current = Math.max(most.current, left);
  return <progress class="grow" value={most.current - left} max={most.current} aria-label={label} />;
}

function Progress(): JSX.Element | null {
  // Imported events wait until the import has ended.
  const standing = usePolled(
    async () => ((await isImporting()) ? undefined : sortingLeft()),
    (last) => (last?.step ? POLL_MS.crystals : POLL_MS.threads),
  );
  if (!standing) return null;
  const { step, left } = standing;
  return (
    <section class="notice import stack">
      <p>{step ? t("importFormingLeft", step, left) : t("importSortingLeft", left)}</p>
      <div class="row">
        <Bar key={step} left={left} label={t(step ? "importForming" : "importSorting")} />
        <button type="button" onClick={pauseSorting}>
          {t("importSortingPause")}
        </button>
      </div>
    </section>
  );
}

function Paused(): JSX.Element {
  const left =
    usePolled(
      () => db.jobs.count(),
      () => POLL_MS.paused,
    ) ?? 0;
  return (
    <section class="notice import stack">
      <p role="status">{t("importSortingPaused")}</p>
      <div class="row">
        <span class="grow muted small">{left > 0 && t("importSortingWaiting", left)}</span>
        <button type="button" onClick={() => resumeSorting().then(wakeBackground)}>
          {t("importSortingResume")}
        </button>
      </div>
    </section>
  );
}

export function Sorting(): JSX.Element | null {
  const [isPaused, isLong] = [useLive(isSortingPaused, []), useLive(hasLongWork, [])];
  if (isPaused) return <Paused />;
  return isPaused === false && isLong ? <Progress /> : null;
}
