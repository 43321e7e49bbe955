import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import type { LoggedEvent } from "@/lib/events/event";
import { t } from "@/lib/ui/translate";

export interface VersionsProps {
  event: LoggedEvent;
  versions: LoggedEvent[];
  choose(event: LoggedEvent): void;
}

/** Switches between a message's edits or regenerations. */
export function Versions({ event, versions, choose }: VersionsProps): JSX.Element {
  const index = versions.indexOf(event);
  const [previous, next] = [versions[index - 1], versions[index + 1]];
  // A disabled button would drop the keyboard's focus at the first and last versions.
  return (
    <span class="row versions">
      <button
        type="button"
        class="quiet"
        aria-label={t("previousVersion")}
        aria-disabled={!previous}
        onClick={() => previous && choose(previous)}
      >
        <ChevronLeft size={14} />
      </button>
      <span aria-live="polite">{`${index + 1} / ${versions.length}`}</span>
      <button
        type="button"
        class="quiet"
        aria-label={t("nextVersion")}
        aria-disabled={!next}
        onClick={() => next && choose(next)}
      >
        <ChevronRight size={14} />
      </button>
    </span>
  );
}
