import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { replyIn } from "@/lib/ask/ask";
import type { Outcome } from "@/lib/ask/model/consult";
import type { Step } from "@/lib/ask/model/prompt";
import { say } from "@/lib/ui/speech";
import { t } from "@/lib/ui/translate";
import { Trouble } from "../language-model/trouble";
import { FoundView } from "./found-view";
import { ReplyView } from "./reply-view";
import { type Exchange, isUnderWay } from "./use-asking";

/** Each command is always in view. Its output is too while the model is at work, and folds away afterwards. */
const Steps = ({ steps, isOpen }: { steps: Step[]; isOpen: boolean }): JSX.Element => (
  <ol class="stack steps" aria-label={t("askSteps")}>
    {steps.map(({ tool, input, output = "…" }) => (
      <li key={`${tool} ${input}`}>
        <details open={isOpen} dir="ltr">
          <summary>{tool === "shell" ? `$ ${input}` : t(`ask_${tool}`, input)}</summary>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which must work by keyboard. */}
          <pre tabIndex={0}>{output}</pre>
        </details>
      </li>
    ))}
  </ol>
);

function Excuse({ outcome }: { outcome: Outcome }): JSX.Element | null {
  if ("reply" in outcome) return null;
  if ("silence" in outcome) return <p class="muted small">{t(`ask_${outcome.silence}`)}</p>;
  return (
    <Trouble {...outcome.trouble}>
      <p class="small">{t("askWithoutModel")}</p>
    </Trouble>
  );
}

/** What a finished card says, less its question, steps, folded part and buttons. An alert speaks for itself. */
const answerIn = (card: HTMLElement): string =>
  [...card.querySelectorAll<HTMLElement>(":scope > :is(div, p):not([role=alert])")]
    // biome-ignore lint/performance/useDomNodeTextContent: it ends each line, where textContent would run them together.
    .map((part) => part.innerText)
    .join("\n");

export function ExchangeView({ askAgain, ...exchange }: Exchange & { askAgain(): void }): JSX.Element {
  const { question, status, found, level, steps, outcome, failure } = exchange;
  const reply = replyIn(outcome);
  const shownReply = reply && found && <ReplyView reply={reply} language={found.language} />;
  const isBorneOut = reply?.basis === "history";
  const card = useRef<HTMLElement>(null);
  // An answer that Undo brings back has been heard.
  const isNew = useRef(isUnderWay(exchange)).current;
  useEffect(() => {
    if (isNew && card.current) say(status === "done" ? answerIn(card.current) : t(`ask_${status}`));
  }, [status]);
  return (
    <article ref={card} class="card stack" aria-label={question}>
      <header>
        <h2 dir="auto">{question}</h2>
        {found && (
          <p class="label">
            {t(`askRoute_${isBorneOut && found.route === "general" ? "retrieve" : found.route}`)}
            {level && ` · ${t("askModelRead", t(`scope_${level}`))}`}
          </p>
        )}
      </header>
      {steps.length > 0 && <Steps steps={steps} isOpen={isUnderWay(exchange)} />}
      {status !== "done" && <p class="muted small">{t(`ask_${status}`)}</p>}
      {failure && (
        <p class="notice danger" role="alert">
          {t("askFailed", failure)}
        </p>
      )}
      {(failure || status === "stopped") && (
        <button type="button" class="again" onClick={askAgain}>
          {t("askAgain")}
        </button>
      )}
      {outcome && <Excuse outcome={outcome} />}
      {isBorneOut && shownReply}
      {found && !isBorneOut && <FoundView answer={found} />}
      {!isBorneOut && shownReply}
      {found && isBorneOut && found.route !== "general" && (
        <details>
          <summary class="muted small">{t("askFound")}</summary>
          <FoundView answer={found} />
        </details>
      )}
    </article>
  );
}
