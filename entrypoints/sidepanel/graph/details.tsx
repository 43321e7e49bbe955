import { X } from "lucide-preact";
import { Fragment, type JSX } from "preact";
import { sourceName } from "@/lib/sites/registry";
import type { Memory } from "@/lib/store/memories";
import { ago } from "@/lib/ui/time";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { readAbout } from "./data/about";
import type { GraphNode } from "./data/graph";
import type { Connection } from "./data/links";
import { byRelation, traitsOf } from "./wording";

interface Props {
  node: Exclude<GraphNode, { kind: "more" }>;
  connections: Connection[];
  isExpanded: boolean;
  toggle(): void;
  goTo(id: string): void;
  close(): void;
}

const voiceOf = ({ stance, by }: Memory): string => t(stance === "statement" ? `graphBy_${by}` : `graphBy_${stance}`);

export function Details({ node, connections, isExpanded, toggle, goTo, close }: Props): JSX.Element {
  const about = useLive(() => readAbout(node), [node]) ?? {};
  const facts = [
    node.kind === "memory" ? voiceOf(node.memory) : about.count && t(`graphCount_${node.kind}`, about.count),
    about.platforms?.map(sourceName).join(", "),
    about.at && ago(about.at),
  ];
  return (
    <section class="details" aria-label={t("graphDetails")}>
      <div class="stack">
        <h2 class={node.kind === "memory" ? "is-text" : undefined} dir="auto">
          {node.label}
        </h2>
        <p class="row wrap small muted">
          {traitsOf(node).map((trait, index) => (
            <span key={trait} class={index === 1 && node.kind === "crystal" ? `tag is-${node.crystal.status}` : "tag"}>
              {trait}
            </span>
          ))}
          {facts.filter(Boolean).join(" · ")}
        </p>
        {about.text && (
          <p class="muted opening" dir="auto">
            {about.text}
          </p>
        )}
        {byRelation(connections).map(([relation, all]) => (
          <Fragment key={relation}>
            <h3 class="small muted">{relation}</h3>
            <ul class="connections">
              {all.map(({ other }) => (
                <li key={other.id}>
                  <button type="button" dir="auto" onClick={() => goTo(other.id)}>
                    {other.label}
                  </button>
                </li>
              ))}
            </ul>
          </Fragment>
        ))}
      </div>
      <footer class="row">
        <button type="button" onClick={toggle}>
          {t(isExpanded ? "graphCollapse" : "graphExpand")}
        </button>
        <a class="button" href={about.link}>
          {t(`graphOpen_${node.kind}`)}
        </a>
        <button type="button" class="quiet" aria-label={t("close")} title={t("close")} onClick={close}>
          <X size={16} />
        </button>
      </footer>
    </section>
  );
}
