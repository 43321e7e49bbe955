import { X } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "./translate";

export function CloseButton({ onClick }: { onClick(): unknown }): JSX.Element {
  return (
    <button type="button" class="quiet" aria-label={t("close")} title={t("close")} onClick={onClick}>
      <X size={14} />
    </button>
  );
}
