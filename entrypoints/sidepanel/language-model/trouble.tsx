import type { ComponentChildren, JSX } from "preact";
import type { Status } from "@/lib/threads/reading/status";
import { t } from "@/lib/ui/translate";

type Props = Pick<NonNullable<Status["trouble"]>, "kind" | "detail"> & { children?: ComponentChildren };

/** What went wrong, what to do about it, and the server's own words. */
export const Trouble = ({ kind, detail, children }: Props): JSX.Element => (
  <div class={`notice stack remedy trouble ${kind === "budget" ? "" : "danger"}`} role="alert">
    <p>{t(`lm_${kind}`)}</p>
    {kind === "origin" ? (
      <code dir="ltr">OLLAMA_ORIGINS={location.origin}</code>
    ) : (
      detail && <p class="small">{detail}</p>
    )}
    {children}
  </div>
);
