import type { LoggedEvent } from "@/lib/events/event";
import { isAgentReport } from "@/lib/events/report";
import type { Why } from "@/lib/store/rows";
import { clip } from "@/lib/text/fold";
import { t } from "@/lib/ui/translate";

const MOST_SHARED = 4;
const LONGEST_SHARED = 60;

/** Why an event is in its thread, in a line. */
export function whyLine({ reason, shared = [] }: Why, event?: LoggedEvent): string {
  if (reason === "chosen" && event && isAgentReport(event)) return t("whyReported");
  const words = shared.slice(0, MOST_SHARED).map((word) => clip(word, LONGEST_SHARED));
  return words.length ? t("whyShared", t(`why_${reason}`), words.join(t("whySeparator"))) : t(`why_${reason}`);
}
