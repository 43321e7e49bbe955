import type { ComponentChildren, JSX } from "preact";
import { REVIEW_STATUSES } from "@/lib/store/crystals";
import { EDGE_TYPES } from "@/lib/store/memories";
import { t } from "@/lib/ui/translate";
import { LinkView } from "./link-view";
import { Mark, Shape } from "./shapes";

const KINDS = ["thread", "entity", "memory", "crystal"] as const;
const LINE = { start: { x: -20, y: 0 }, control: { x: 0, y: 0 }, end: { x: 20, y: 0 } };

function Entry({ name, width, children }: { name: string; width: number; children: ComponentChildren }): JSX.Element {
  return (
    <li>
      <svg width={width} height={18} viewBox={`${-width / 2} -9 ${width} 18`} aria-hidden="true">
        {children}
      </svg>
      {name}
    </li>
  );
}

export function Legend(): JSX.Element {
  return (
    <section class="stack legend small" aria-label={t("graphLegend")}>
      <ul class="row wrap">
        {KINDS.map((kind) => (
          <Entry key={kind} name={t(`graphKind_${kind}`)} width={22}>
            <g class={`node is-${kind === "crystal" ? "unreviewed" : kind}`}>
              <Shape kind={kind} width={20} height={kind === "entity" ? 11 : 14} />
            </g>
          </Entry>
        ))}
      </ul>
      <ul class="row wrap">
        {[...REVIEW_STATUSES, "stale" as const].map((state) => (
          <Entry key={state} name={t(`crystalIs_${state}`)} width={16}>
            <Mark state={state} x={0} y={0} />
          </Entry>
        ))}
      </ul>
      <ul class="row wrap">
        {[...EDGE_TYPES, "source" as const].map((type) => (
          <Entry key={type} name={t(`graphLink_${type}_out`)} width={42}>
            <LinkView type={type} curve={LINE} middle={LINE.control} />
          </Entry>
        ))}
      </ul>
      <p class="muted">{t("graphHint")}</p>
      <details class="muted">
        <summary>{t("graphKeysTitle")}</summary>
        {t("graphKeys")}
      </details>
    </section>
  );
}
