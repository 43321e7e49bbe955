import { History } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { LoggedEvent } from "@/lib/events/event";
import { clip, oneLine } from "@/lib/text/fold";
import { plain } from "@/lib/text/sentences";
import { t } from "@/lib/ui/translate";

const LONGEST_LABEL = 120;
const LEAST_QUESTIONS = 2;
const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

interface QuestionIndexProps {
  branch: readonly LoggedEvent[];
  /** How many of its first messages are covered. */
  covered: number;
  /** The place of the first message in view. */
  reading: number | undefined;
  jump(place: number): void;
}

const labelOf = ({ text }: LoggedEvent): string =>
  clip(oneLine(plain(text.slice(0, 4 * LONGEST_LABEL))), LONGEST_LABEL) || "…";

/** A mark for each of the user's messages, along the edge. It is one stop for Tab, and the arrow keys move in it. */
export function QuestionIndex({ branch, covered, reading = 0, jump }: QuestionIndexProps): JSX.Element | null {
  const rail = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<{ index: number; top: number }>();
  const questions = useMemo(
    () => branch.flatMap((event, place) => (event.actor === "user" ? [{ place, label: labelOf(event) }] : [])),
    [branch],
  );
  const current = Math.max(
    0,
    questions.findLastIndex(({ place }) => place <= reading),
  );
  const markAt = (index: number): HTMLElement | undefined => rail.current?.querySelectorAll("button")[index];
  useEffect(() => {
    const [box, mark] = [rail.current, markAt(current)];
    // Marks must not move from under the pointer. `scrollIntoView` would scroll the chat too.
    if (box && mark && !box.matches(":hover")) box.scrollTop = mark.offsetTop - box.clientHeight / 2;
  }, [current]);
  if (questions.length < LEAST_QUESTIONS) return null;

  const point = (index: number): void =>
    setPointed({ index, top: (markAt(index)?.offsetTop ?? 0) - (rail.current?.scrollTop ?? 0) });
  function step(event: KeyboardEvent, from: number): void {
    if (event.key === "Escape") setPointed(undefined);
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    markAt(Math.min(Math.max(from + by, 0), questions.length - 1))?.focus();
  }
  const shown = pointed && questions[pointed.index];
  return (
    <div class="question-index">
      <div
        ref={rail}
        role="toolbar"
        aria-orientation="vertical"
        aria-label={t("questions")}
        onScroll={() => pointed && point(pointed.index)}
      >
        {questions.map(({ place, label }, index) => (
          <button
            key={place}
            type="button"
            class={place < covered ? "is-covered" : undefined}
            tabIndex={index === current ? 0 : -1}
            aria-label={place < covered ? t("coveredQuestion", label) : label}
            aria-current={index === current}
            onClick={() => jump(place)}
            onKeyDown={(event) => step(event, index)}
            onPointerEnter={() => point(index)}
            onFocus={() => point(index)}
            onPointerLeave={() => setPointed(undefined)}
            onBlur={() => setPointed(undefined)}
          />
        ))}
      </div>
      {shown && (
        <p
          class={`row small ${shown.place < covered ? "compacted" : ""}`}
          style={{ top: `${pointed.top}px` }}
          aria-hidden
        >
          {shown.place < covered && <History size={14} />}
          <span class="clamp" dir="auto">
            {shown.label}
          </span>
        </p>
      )}
    </div>
  );
}
