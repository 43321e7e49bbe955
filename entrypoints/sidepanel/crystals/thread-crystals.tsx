import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { ShowMore } from "../show-more";
import { CrystalCard } from "./crystal-card";
import { listCrystals, PAGE } from "./listing";

/** Few enough to leave the thread's timeline within reach. */
const FIRST = 3;

/** The crystals that have a source in a thread. */
export function ThreadCrystals({ thread }: { thread: string }): JSX.Element | null {
  const [most, setMost] = useState(FIRST);
  const rows = useLive(() => listCrystals({ thread }, most + 1), [thread, most]);
  if (!rows?.length) return null;
  return (
    <section class="stack" aria-label={t("crystals")}>
      <h2 class="muted">{t("crystals")}</h2>
      <ul class="stack cards">
        {rows.slice(0, most).map((row) => (
          <li key={row.crystal.id}>
            <CrystalCard {...row} />
          </li>
        ))}
      </ul>
      {rows.length > most && <ShowMore show={() => setMost(most + PAGE)} />}
    </section>
  );
}
