import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "@/lib/ui/translate";
import { compare, inBrief, type Line } from "./changes";
import "./diff.css";

const SIGNS = { same: "", removed: "−", added: "+" };
const ELEMENTS = { same: "span", removed: "del", added: "ins" } as const;

function DiffLine({ kind, look, pieces }: Line): JSX.Element {
  const Text = ELEMENTS[kind];
  return (
    <li class={`is-${kind} as-${look}`}>
      <span aria-hidden="true">{SIGNS[kind]}</span>
      {kind !== "same" && <span class="unseen">{t(`crystalLine_${kind}`)} </span>}
      <Text dir="auto">{pieces.map(({ text, isChanged }) => (isChanged ? <mark>{text}</mark> : text))}</Text>
    </li>
  );
}

export function Diff({ label, before, after }: { label: string; before: string; after: string }): JSX.Element | null {
  const [isWhole, setWhole] = useState(false);
  const lines = useMemo(() => compare(before, after), [before, after]);
  if (lines.every(({ kind }) => kind === "same")) return null;
  const brief = inBrief(lines);
  return (
    <div class="stack diff">
      <header class="row">
        <h3 class="grow small muted">{label}</h3>
        {brief.some(({ kind }) => kind === "gap") && (
          <button type="button" class="quiet small" onClick={() => setWhole(!isWhole)}>
            {t(isWhole ? "crystalDiffBrief" : "crystalDiffWhole")}
          </button>
        )}
      </header>
      <ul class="diff-lines" aria-label={label}>
        {(isWhole ? lines : brief).map((row) =>
          row.kind === "gap" ? <li class="is-gap">{t("crystalDiffGap", row.lines)}</li> : <DiffLine {...row} />,
        )}
      </ul>
    </div>
  );
}
