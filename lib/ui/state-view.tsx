import {
  ArrowRight,
  Ban,
  CheckCheck,
  CircleCheck,
  FlaskConical,
  Lightbulb,
  type LucideIcon,
  OctagonAlert,
  Replace,
  Target,
} from "lucide-preact";
import type { JSX } from "preact";
import { sourceName } from "../sites/registry";
import type { Evidence, StateList, StateLists, Statement } from "../store/statements";
import { StatementText } from "./statement-text";
import { t } from "./translate";

export const LIST_ICONS: Record<StateList, LucideIcon> = {
  goal: Target,
  decided: CircleCheck,
  rejected: Ban,
  blocked: OctagonAlert,
  tried: FlaskConical,
  next: ArrowRight,
  suggested: Lightbulb,
  superseded: Replace,
  resolved: CheckCheck,
};

interface Props {
  lists: StateLists;
  shown: readonly StateList[];
  /** How many of each list, cut to two lines each. All of them, whole, by default. */
  most?: number;
  linkTo?: (evidence: Evidence) => string;
  /** Puts controls around a statement as it is drawn. */
  frame?: (drawn: JSX.Element, statement: Statement, list: StateList) => JSX.Element;
}

export function StateView({ lists, shown, most, linkTo, frame = (drawn) => drawn }: Props): JSX.Element {
  const filled = shown.filter((list) => lists[list].length);
  if (!filled.length) return <p class="muted">{t("stateEmpty")}</p>;
  return (
    <div class="stack state">
      {filled.map((list) => {
        const Icon = LIST_ICONS[list];
        return (
          <section key={list} class={list} aria-label={t(`list_${list}`)}>
            <h2>
              <Icon size={14} />
              {t(`list_${list}`)}
            </h2>
            <ul class="statements">
              {lists[list].slice(0, most).map((statement) => {
                const {
                  text,
                  evidence: [first],
                } = statement;
                const drawn = (
                  <>
                    <StatementText text={text} />
                    {linkTo && first && (
                      <a href={linkTo(first)} title={t("showEvidence")}>
                        {sourceName(first.source)}
                      </a>
                    )}
                  </>
                );
                return (
                  <li key={`${first?.id} ${text}`} class={most ? "clamp" : undefined} dir="auto">
                    {frame(drawn, statement, list)}
                  </li>
                );
              })}
            </ul>
          </section>
        );
      })}
    </div>
  );
}
