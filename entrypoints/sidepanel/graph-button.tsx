import { Waypoints } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "@/lib/ui/translate";
import { graphLink } from "./route";

export function GraphButton({ kind, id }: { kind: "thread" | "crystal"; id: string }): JSX.Element {
  return (
    <a class="button quiet" href={graphLink(kind, id)} aria-label={t("showInGraph")} title={t("showInGraph")}>
      <Waypoints size={14} />
    </a>
  );
}
