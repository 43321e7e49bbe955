import { Square } from "lucide-preact";
import type { JSX, RefObject } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { scan } from "@/lib/shell/scan-line";
import type { Tab } from "@/lib/store/terminal-tabs";
import { t } from "@/lib/ui/translate";
import { Choices } from "./choices";
import { controlKey, hasSelection, isComposing } from "./keys";
import { Prompt } from "./prompt";
import { Recall } from "./recall";
import { useCompletion } from "./use-completion";

interface Props {
  tab: Tab;
  field: RefObject<HTMLTextAreaElement | null>;
  run(script: string): Promise<void>;
  /** Set while a command runs. */
  stop?(): unknown;
  /** Scrolls to the line. */
  reveal(): void;
}

/** The browser owns the field's text, so that no drawing can disturb an input method. */
export function CommandLine({ tab, field, run, stop, reveal }: Props): JSX.Element {
  const { offer, advance, pick, dismiss } = useCompletion(tab.id, field);
  const [recall, lastKey, help] = [useRef<Recall | undefined>(undefined), useRef(""), useId()];
  // The store has the last command a moment later, or never if it holds a secret.
  const latest = useRef<string[]>([]);
  useLayoutEffect(() => void (offer && reveal()), [offer?.completion]);

  function onEdit(): void {
    recall.current = undefined;
    dismiss();
    reveal();
  }

  function blank(input: HTMLTextAreaElement): void {
    input.value = "";
    onEdit();
  }

  function recalled(input: HTMLTextAreaElement, find: (walk: Recall) => string | undefined): void {
    const history = [...tab.history.filter((script) => !latest.current.includes(script)), ...latest.current];
    recall.current ??= new Recall(history, input.value);
    input.value = find(recall.current) ?? input.value;
    dismiss();
    reveal();
  }

  async function submit(input: HTMLTextAreaElement): Promise<void> {
    const script = input.value;
    blank(input);
    if (!script.trim()) return;
    latest.current = [script];
    try {
      await run(script);
    } catch (error) {
      input.value ||= script;
      throw error;
    }
  }

  /** What a key does, or nothing where the browser's own way is wanted. */
  function actionOf(event: KeyboardEvent, input: HTMLTextAreaElement): (() => unknown) | undefined {
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
    const [before, after] = [input.value.slice(0, input.selectionStart), input.value.slice(input.selectionEnd)];
    const control = controlKey(event);
    if (control === "c") return stop || hasSelection(input) ? undefined : () => blank(input);
    if (control === "r") return () => recalled(input, (walk) => walk.search());
    if (key === "Enter" && (ctrlKey || metaKey)) return () => submit(input);
    if (ctrlKey || metaKey || altKey || shiftKey) return undefined;
    if (key === "Enter") return scan(input.value).isUnfinished ? undefined : () => submit(input);
    if (key === "Tab") return before.trim() && lastKey.current !== "Escape" ? advance : undefined;
    if (key === "Escape") return dismiss;
    // In a script of several lines the arrows move the caret, until it is at the first or the last.
    if (key === "ArrowUp" && !before.includes("\n")) return () => recalled(input, (walk) => walk.step(-1));
    if (key === "ArrowDown" && !after.includes("\n")) return () => recalled(input, (walk) => walk.step(1));
    return undefined;
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    if (isComposing(event)) {
      // Where the input method lets Tab through, the focus would leave in the middle of a word.
      if (event.key === "Tab") event.preventDefault();
      return;
    }
    const action = actionOf(event, event.currentTarget);
    lastKey.current = event.key;
    if (!action) return;
    event.preventDefault();
    void action();
  }

  return (
    <div class="command-line">
      <div class="row">
        <Prompt cwd={tab.cwd} />
        <textarea
          ref={field}
          rows={1}
          aria-label={t("terminalCommand")}
          aria-describedby={help}
          spellcheck={false}
          autocomplete="off"
          autocapitalize="off"
          onInput={onEdit}
          onKeyDown={onKeyDown}
        />
        {stop && (
          <button type="button" class="stop" onClick={() => [stop(), field.current?.focus()]}>
            <Square size={10} fill="currentColor" />
            {t("terminalStop")}
          </button>
        )}
      </div>
      <p id={help} hidden>
        {t("terminalKeys")}
      </p>
      <div aria-live="polite">
        {offer && <Choices completion={offer.completion} picked={offer.picked} pick={pick} />}
      </div>
    </div>
  );
}
