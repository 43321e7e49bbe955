import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SampleButton } from "@/lib/ui/sample-button";
import { t } from "@/lib/ui/translate";
import { Reading } from "../reading";
import { Canvas } from "./canvas";
import { MOST_NODES } from "./data/graph";
import { connectionsOf } from "./data/links";
import { Details } from "./details";
import type { Size } from "./layout/boxes";
import { Legend } from "./legend";
import { Toolbar } from "./toolbar";
import { useVisit } from "./use-visit";

function Empty({ isFocused }: { isFocused: boolean }): JSX.Element {
  return (
    <div class="stack empty">
      <h1>{t(isFocused ? "missing" : "graphEmptyTitle")}</h1>
      <p class="muted">{t(isFocused ? "missingText" : "graphEmpty")}</p>
      {isFocused ? (
        <a class="button" href="#graph">
          {t("graphRecent")}
        </a>
      ) : (
        <SampleButton />
      )}
    </div>
  );
}

/** `view` is the size of the area that the graph is drawn in. */
export function Explorer({ view, focus }: { view: Size; focus?: string }): JSX.Element {
  const [visit, controls] = useVisit(view, focus);
  // The link that led here has gone with its view, so the node that it names takes the focus.
  const [summons, setSummons] = useState(focus === undefined ? 0 : 1);
  if (!visit) return <Reading />;
  const { scene, selected, exploration } = visit;
  if (scene?.nodes.length === 0) return <Empty isFocused={focus !== undefined} />;
  const node = scene?.graph.nodes.find(({ id }) => id === selected);

  function summon(id: string): void {
    controls.goTo(id);
    setSummons(summons + 1);
  }
  function close(): void {
    document.querySelector<SVGElement>(".graph .node[aria-current]")?.focus({ preventScroll: true });
    controls.select(undefined);
  }

  return (
    <>
      <h1 class="unseen">{t("graph")}</h1>
      <Toolbar controls={controls} summon={summon} isFocused={focus !== undefined} />
      <div class="stage">
        {scene && <Canvas scene={scene} visit={visit} view={view} controls={controls} summons={summons} />}
        <p role="status" class={scene?.graph.isFull ? "notice small" : "unseen"}>
          {scene && (scene.graph.isFull ? t("graphFull", MOST_NODES) : t("graphShown", scene.nodes.length))}
        </p>
      </div>
      <div class="side">
        {scene && node && node.kind !== "more" ? (
          <Details
            key={node.id}
            node={node}
            connections={connectionsOf(node.id, scene.graph)}
            isExpanded={exploration.expanded.has(node.id)}
            toggle={() => controls.activate(node)}
            goTo={summon}
            close={close}
          />
        ) : (
          <Legend />
        )}
      </div>
    </>
  );
}
