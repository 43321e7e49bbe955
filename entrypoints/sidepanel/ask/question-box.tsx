import type { JSX, RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LONGEST_QUESTION } from "@/lib/ask/question";
import { t } from "@/lib/ui/translate";

interface Props {
  box: RefObject<HTMLTextAreaElement | null>;
  isShown: boolean;
  isBusy: boolean;
  ask(question: string): void;
  stop(): void;
}

/** Enter asks, unless it ends an IME's composition. Escape stops. */
export function QuestionBox({ box, isShown, isBusy, ask, stop }: Props): JSX.Element {
  const [text, setText] = useState("");
  useEffect(() => {
    if (isShown) box.current?.focus({ preventScroll: true });
  }, [isShown]);
  const isTooLong = text.length > LONGEST_QUESTION;

  function submit(event: Event): void {
    event.preventDefault();
    if (!text.trim() || isTooLong) return;
    ask(text.trim());
    setText("");
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === "Escape") stop();
    if (event.key === "Enter" && !event.shiftKey) submit(event);
  }

  return (
    <form class="row wrap note" onSubmit={submit}>
      <textarea
        ref={box}
        class="grow"
        rows={1}
        dir="auto"
        aria-label={t("askQuestion")}
        aria-invalid={isTooLong}
        placeholder={t("askPlaceholder")}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      {isBusy ? (
        <button type="button" onClick={() => [stop(), box.current?.focus()]}>
          {t("askStop")}
        </button>
      ) : (
        <button type="submit" class="primary" disabled={!text.trim() || isTooLong}>
          {t("askSubmit")}
        </button>
      )}
      {isTooLong && (
        <p class="notice danger small" role="alert">
          {t("askTooLong", LONGEST_QUESTION)}
        </p>
      )}
    </form>
  );
}
