import { Gem, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import { isStale } from "@/lib/store/crystals";
import { ago } from "@/lib/ui/time";
import { t } from "@/lib/ui/translate";
import { crystalLink } from "../route";
import { type ListedCrystal, needsAnswer } from "./listing";
import { openingOf } from "./opening";
import { ReviewBar } from "./review-bar";
import { SourceCount } from "./source-count";
import "./card.css";

interface Props extends ListedCrystal {
  onReview?(id: string): void;
  /** Buttons beside the title. */
  children?: ComponentChildren;
}

export function CrystalCard({ crystal, isDated, onReview, children }: Props): JSX.Element {
  const heading = useId();
  const opening = useMemo(() => openingOf(crystal.body), [crystal.body]);
  return (
    <article class={`card crystal-card is-${crystal.status}`} aria-labelledby={heading}>
      <div class="stack gist">
        <header class="row">
          <Gem size={14} role="img" aria-label={t("crystalOne")} />
          <h3 id={heading} class="grow clamp" dir="auto">
            <a href={crystalLink(crystal.id)}>{crystal.title}</a>
          </h3>
          {children}
        </header>
        <p class="muted clamp" dir="auto">
          {opening}
        </p>
        <p class="row wrap small muted facts">
          <SourceCount sources={crystal.sources} />
          <span class="when">{isDated ? ago(crystal.at) : t("timeUnknown")}</span>
        </p>
        {needsAnswer(crystal) && (
          <p class="row small stale-flag">
            <TriangleAlert size={13} />
            {t(
              !isStale(crystal)
                ? "crystalProposalTitle"
                : crystal.proposal
                  ? "crystalStaleWithProposal"
                  : "crystalStaleFlag",
            )}
          </p>
        )}
      </div>
      <ReviewBar crystal={crystal} about={heading} onReview={onReview} />
    </article>
  );
}
