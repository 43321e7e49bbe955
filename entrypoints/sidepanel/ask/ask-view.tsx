import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { isModelOn } from "@/lib/ask/ask";
import { ScopeLevel } from "@/lib/store/access";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { accessAt } from "@/lib/vfs/access";
import { currentPlace } from "@/lib/vfs/place";
import { tell } from "../corrections/undo-toast";
import { Examples } from "./examples";
import { ExchangeView } from "./exchange-view";
import { QuestionBox } from "./question-box";
import { useAsking } from "./use-asking";
import "./style.css";

/** Stays mounted while hidden, so that an answer is still there after one of its sources was opened. */
export function AskView({ isShown }: { isShown: boolean }): JSX.Element {
  const { exchanges, isBusy, ask, stop, clear } = useAsking();
  const model = useLive(async () => {
    const place = isShown && (await isModelOn()) ? await currentPlace() : undefined;
    return place && { place, granted: (await accessAt(place)).level };
  }, [isShown]);
  // A choice is for the place and the setting under which it was made, and lapses with either.
  const [choice, setChoice] = useState<{ level: ScopeLevel; under: string }>();
  const under = JSON.stringify(model);
  const level = choice && choice.under === under ? choice.level : (model?.granted ?? "none");
  const box = useRef<HTMLTextAreaElement>(null);

  // The button that asked may be about to go, and Escape stops an answer only from the box.
  function submit(question: string): void {
    void ask(question, level, model?.place ?? {});
    box.current?.focus();
  }
  function clearAll(): void {
    tell({ text: t("askCleared"), takeBack: clear() });
    box.current?.focus();
  }

  return (
    <section class="stack view ask" hidden={!isShown} aria-label={t("ask")}>
      <h1 class="unseen">{t("ask")}</h1>
      <QuestionBox box={box} isShown={isShown} isBusy={isBusy} ask={submit} stop={stop} />
      {model && (
        <div class="stack scope small muted">
          <label>
            {t("askScope")}
            <select
              value={level}
              onChange={({ currentTarget }) => setChoice({ level: ScopeLevel.parse(currentTarget.value), under })}
            >
              {ScopeLevel.options.map((option) => (
                <option key={option} value={option}>
                  {t(`scope_${option}`)}
                </option>
              ))}
            </select>
          </label>
          <p>
            {t(
              level === "none"
                ? "askScopeNone"
                : level === "chat" && !model.place.chat
                  ? "askScopeNoChat"
                  : "askScopeSends",
            )}
          </p>
        </div>
      )}
      {isShown && !exchanges.length && <Examples ask={submit} />}
      <div class="stack answers">
        {exchanges.map((exchange) => (
          <ExchangeView key={exchange.id} {...exchange} askAgain={() => submit(exchange.question)} />
        ))}
      </div>
      {exchanges.length > 0 && !isBusy && (
        <button type="button" class="quiet clear" onClick={clearAll}>
          {t("askClear")}
        </button>
      )}
    </section>
  );
}
