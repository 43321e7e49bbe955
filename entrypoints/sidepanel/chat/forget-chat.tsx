import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Container } from "@/lib/events/event";
import { t } from "@/lib/ui/translate";
import { ForgetDialog } from "../data/forget-dialog";

export function ForgetChat({ container }: { container: Container }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="quiet" aria-label={t("forget")} title={t("forget")} onClick={() => setAsking(true)}>
        <Trash2 size={15} />
      </button>
      {isAsking && (
        <ForgetDialog
          target={{ kind: "container", container: container.key }}
          onBegun={() => location.assign("#threads")}
          close={() => setAsking(false)}
        />
      )}
    </>
  );
}
