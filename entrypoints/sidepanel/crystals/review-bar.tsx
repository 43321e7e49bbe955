import { CircleCheck, CircleDashed, EyeOff, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { confirmCrystal, dismissCrystal, reopenCrystal } from "@/lib/browser/review";
import type { Crystal } from "@/lib/store/crystals";
import { speakChanges } from "@/lib/ui/speech";
import { t } from "@/lib/ui/translate";

const ICONS = { unreviewed: CircleDashed, confirmed: CircleCheck, dismissed: EyeOff };

interface Props {
  crystal: Crystal;
  /** The id of the element that names the crystal, where there are several. */
  about?: string;
  onReview?(id: string): void;
}

/** A button stays one element as its meaning changes, so that it keeps the focus. */
export function ReviewBar({ crystal: { id, status }, about, onReview }: Props): JSX.Element {
  const [Icon, isUnreviewed, isDismissed] = [ICONS[status], status === "unreviewed", status === "dismissed"];
  const pressing =
    (act: (id: string) => Promise<void>) =>
    async ({ detail }: MouseEvent): Promise<void> => {
      // The second click of a double click would take back the first.
      if (detail > 1) return;
      onReview?.(id);
      await act(id);
    };
  const undoLabel = isUnreviewed ? undefined : t("crystalUnconfirm");
  return (
    <div class={`row review is-${status}`}>
      <Icon size={15} />
      <b ref={speakChanges} class="grow">
        {t(`crystalIs_${status}`)}
      </b>
      {!isDismissed && (
        <button
          key="confirm"
          type="button"
          class={isUnreviewed ? undefined : "quiet"}
          aria-label={undoLabel}
          title={undoLabel}
          aria-describedby={about}
          onClick={pressing(isUnreviewed ? confirmCrystal : reopenCrystal)}
        >
          {isUnreviewed ? t("crystalConfirm") : <Undo2 size={14} />}
        </button>
      )}
      <button
        key="dismiss"
        type="button"
        class={isUnreviewed ? undefined : "quiet"}
        aria-describedby={about}
        onClick={pressing(isDismissed ? reopenCrystal : dismissCrystal)}
      >
        {t(isDismissed ? "crystalRestore" : "crystalDismiss")}
      </button>
    </div>
  );
}
