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
import type { Evidence, StateList, StateLists } from "../store/statements";
import { t } from "./translate";

const ICONS: Record<StateList, LucideIcon> = {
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
}

export function StateView({ lists, shown, most, linkTo }: Props): JSX.Element {
  const filled = shown.filter((list) => lists[list].length);
  if (!filled.length) return <p class="muted">{t("stateEmpty")}</p>;
  return (
    <div class="stack state">
      {filled.map((list) => {
        const Icon = ICONS[list];
        return (
          <section key={list} class={list} aria-label={t(`list_${list}`)}>
            <h2>
              <Icon size={14} />
              {t(`list_${list}`)}
            </h2>
            <ul class="statements">
              {lists[list].slice(0, most).map(({ text, evidence: [first] }) => (
                <li key={text} class={most ? "clamp" : undefined} dir="auto">
                  <span>{text}</span>
                  {linkTo && first && (
                    <a href={linkTo(first)} title={t("showEvidence")}>
                      {sourceName(first.source)}
                    </a>
                  )}
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}
