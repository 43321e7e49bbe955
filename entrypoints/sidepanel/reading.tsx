import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "@/lib/ui/translate";

/** Most work is over before a sign of it could be read. */
export const SLOW_MS = 400;

/** Stands in for a view whose rows are not in yet. */
export function Reading(): JSX.Element | null {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  return isSlow ? <progress class="reading" aria-label={t("reading")} /> : null;
}
