import { ArrowLeft, type LucideIcon, Maximize, Minus, Plus, RotateCcw, Search } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type MessageName, t } from "@/lib/ui/translate";
import { Finder } from "./finder";
import { ZOOM, zoomed } from "./layout/camera";
import type { Controls } from "./use-visit";

interface Props {
  controls: Controls;
  summon(id: string): void;
  /** The graph starts from one node, not from recent work. */
  isFocused: boolean;
}

export function Toolbar({ controls, summon, isFocused }: Props): JSX.Element {
  const [isFinding, setFinding] = useState(false);
  const tools: [LucideIcon, MessageName, () => void][] = [
    [Minus, "graphZoomOut", () => controls.move((camera) => zoomed(camera, 1 / ZOOM.step))],
    [Plus, "graphZoomIn", () => controls.move((camera) => zoomed(camera, ZOOM.step))],
    [Maximize, "graphFit", controls.fit],
    [RotateCcw, "graphReset", controls.reset],
  ];
  function close(chosen?: string): void {
    setFinding(false);
    if (chosen) summon(chosen);
  }
  return (
    <div class="row tools">
      {isFocused && (
        <a class="button quiet" href="#graph" aria-label={t("graphRecent")} title={t("graphRecent")}>
          <ArrowLeft size={16} />
        </a>
      )}
      <button type="button" class="find" aria-haspopup="dialog" onClick={() => setFinding(true)}>
        <Search size={14} />
        <span>{t("graphFind")}</span>
      </button>
      {tools.map(([Icon, name, act]) => (
        <button key={name} type="button" class="quiet" aria-label={t(name)} title={t(name)} onClick={act}>
          <Icon size={16} />
        </button>
      ))}
      {isFinding && <Finder close={close} />}
    </div>
  );
}
