import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { db, readMeta, write } from "@/lib/store/database";
import { countOf } from "@/lib/store/forgetting/plan";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { ForgetDialog } from "./forget-dialog";

const dismiss = (): Promise<void> => write(() => db.meta.delete("forgottenElsewhere"));

/** Stays until it is answered. A restore deletes nothing by itself. */
export function ForgottenElsewhere(): JSX.Element | null {
  const count = useLive(async () => countOf((await readMeta("forgottenElsewhere")) ?? []), []);
  const [isAsking, setAsking] = useState(false);
  if (!count) return null;
  return (
    <section class="notice import stack">
      <p>{t("forgottenElsewhere", count)}</p>
      <div class="row wrap">
        <button type="button" onClick={() => setAsking(true)}>
          {t("forgetHereToo")}
        </button>
        <button type="button" onClick={dismiss}>
          {t("keepHere")}
        </button>
      </div>
      {isAsking && <ForgetDialog target={{ kind: "elsewhere" }} onBegun={dismiss} close={() => setAsking(false)} />}
    </section>
  );
}
