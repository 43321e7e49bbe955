import type { JSX } from "preact";
import { t } from "@/lib/ui/translate";
import { ShowMore } from "../show-more";
import type { Apart, ListedThread, Page } from "./entries";
import { ThreadCard } from "./thread-card";

interface Props extends Page<ListedThread> {
  standing: Apart;
  isOpen: boolean;
  toggle(): void;
  showMore(): void;
}

/** Threads that are not current work, folded away under the timeline. */
export function ApartGroup({ standing, rows, hasMore, isOpen, toggle, showMore }: Props): JSX.Element | null {
  if (!rows.length) return null;
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => currentTarget.open !== isOpen && toggle()}>
      <summary class="muted apart">
        <h2>{t(standing === "oneOff" ? "oneOffs" : `standing_${standing}`)}</h2>
      </summary>
      <div class="stack">
        <ul class="stack cards">
          {rows.map((row) => (
            <li key={row.thread.id}>
              <ThreadCard {...row} />
            </li>
          ))}
        </ul>
        {hasMore && <ShowMore show={showMore} />}
      </div>
    </details>
  );
}
