import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { childOf } from "@/lib/browser/files/paths";
import type { Entry } from "@/lib/browser/files/read-path";
import { t } from "@/lib/ui/translate";
import { fileLink } from "../route";
import { EntryLabel } from "./entry-label";
import { useRows } from "./use-rows";
import type { Titles } from "./use-titles";
import type { Visit } from "./visits";

const HEIGHTS = { plain: 32, titled: 48 };
const STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Number.POSITIVE_INFINITY,
  Home: Number.NEGATIVE_INFINITY,
};

interface Props {
  path: string;
  entries: Entry[];
  /** Absent in a folder whose names are readable. */
  titles?: Titles;
  visit: Visit;
  onInView(entries: Entry[]): void;
}

/** Draws only the rows in view, and the one that has the keyboard. The whole list is one stop for Tab. */
export function EntryList({ path, entries, titles, visit, onInView }: Props): JSX.Element {
  const [list, takesFocus] = [useRef<HTMLUListElement>(null), useRef(visit.isReturn)];
  const height = titles ? HEIGHTS.titled : HEIGHTS.plain;
  const [first, end] = useRows(list, entries.length, height, visit);
  const [activeName, setActiveName] = useState(visit.name);
  const found = useMemo(() => entries.findIndex(({ name }) => name === activeName), [entries, activeName]);
  const active = Math.max(0, found);
  useEffect(() => onInView(entries.slice(first, end)), [entries, first, end]);
  useLayoutEffect(() => {
    // While a filter waits for titles, the row to return to is not yet listed.
    if (!takesFocus.current || found < 0) return;
    takesFocus.current = false;
    if (!(document.activeElement instanceof HTMLInputElement))
      list.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  });

  function move(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const next = entries[Math.min(entries.length - 1, Math.max(0, active + step))]?.name;
    takesFocus.current = next !== activeName;
    setActiveName(next);
  }
  const drawn = new Set([active, ...Array.from({ length: end - first }, (_, index) => first + index)]);
  return (
    <ul ref={list} class="entries" aria-label={t("filesEntries")} style={{ height: `${entries.length * height}px` }}>
      {[...drawn]
        .sort((a, b) => a - b)
        .map((index) => {
          const entry = entries[index];
          if (!entry) return null;
          const [top, title] = [`${index * height}px`, titles?.get(entry.name)];
          return (
            <li
              key={entry.name}
              style={{ top, height: `${height}px` }}
              aria-posinset={index + 1}
              aria-setsize={entries.length}
            >
              <a
                href={fileLink(childOf(path, entry.name))}
                title={entry.target ? `${entry.name} → ${entry.target}` : entry.name}
                tabIndex={index === active ? 0 : -1}
                onKeyDown={move}
                onFocus={() => setActiveName(entry.name)}
              >
                <EntryLabel entry={entry} title={titles && (title === "" ? t("filesUntitled") : (title ?? ""))} />
              </a>
            </li>
          );
        })}
    </ul>
  );
}
