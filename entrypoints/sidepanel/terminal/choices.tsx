import type { JSX } from "preact";
import { visible } from "@/lib/browser/terminal/paint";
import type { Completion } from "@/lib/shell/completion";
import { t } from "@/lib/ui/translate";

interface Props {
  completion: Completion;
  /** The one that is in the line now. */
  picked?: number;
  pick(index: number): void;
}

/** What Tab found. The focus stays in the command line, where Tab goes through them. */
export function Choices({ completion: { labels, leftOut }, picked, pick }: Props): JSX.Element {
  return (
    <ul class="completions" aria-label={t("terminalChoices")} tabIndex={-1}>
      {labels.map((label, index) => (
        <li key={label} ref={(item) => void (index === picked && item?.scrollIntoView({ block: "nearest" }))}>
          <button type="button" tabIndex={-1} aria-current={index === picked} onClick={() => pick(index)}>
            {visible(label)}
          </button>
        </li>
      ))}
      {leftOut > 0 && <li class="muted">{t("terminalMoreChoices", leftOut)}</li>}
    </ul>
  );
}
