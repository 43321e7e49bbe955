import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sourceName } from "@/lib/sites/registry";
import type { Target } from "@/lib/store/forgetting/plan";
import { readSources } from "@/lib/store/log";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { ForgetDialog } from "./forget-dialog";

const HOUR_MS = 3_600_000;
const SITE = "site:";

/** Whole days on the user's own clock. */
function rangeOf(first: string, last: string): Target | undefined {
  const [from, end] = [new Date(`${first}T00:00`).getTime(), new Date(`${last}T00:00`)];
  const to = end.setDate(end.getDate() + 1);
  return from < to ? { kind: "range", from, to } : undefined;
}

/** Forgets a time range, a site or everything. */
export function ForgetChoice({ close }: { close(): void }): JSX.Element {
  const [[openedAt], [choice, setChoice]] = [useState(Date.now), useState("hour")];
  const [days, setDays] = useState({ first: "", last: "" });
  const sources = useLive(readSources, []) ?? [];

  function target(): Target | undefined {
    if (choice === "everything") return { kind: "everything" };
    if (choice === "days") return rangeOf(days.first, days.last);
    if (choice.startsWith(SITE)) return { kind: "site", source: choice.slice(SITE.length) };
    return { kind: "range", from: openedAt - (choice === "hour" ? 1 : 24) * HOUR_MS, to: openedAt + 1 };
  }

  return (
    <ForgetDialog target={target()} close={close}>
      <select
        aria-label={t("forgetWhat")}
        value={choice}
        onChange={({ currentTarget }) => setChoice(currentTarget.value)}
      >
        {(["hour", "day", "days"] as const).map((name) => (
          <option key={name} value={name}>
            {t(`forgetChoice_${name}`)}
          </option>
        ))}
        {sources.map((source) => (
          <option key={source} value={SITE + source}>
            {t("forgetChoice_site", sourceName(source))}
          </option>
        ))}
        <option value="everything">{t("forgetChoice_everything")}</option>
      </select>
      {choice === "days" &&
        (["first", "last"] as const).map((end) => (
          <label key={end}>
            <span class="grow">{t(`forgetDay_${end}`)}</span>
            <input
              type="date"
              value={days[end]}
              onInput={({ currentTarget: { value } }) => setDays({ ...days, [end]: value })}
              // Enter would press the form's first button, which cancels.
              onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
            />
          </label>
        ))}
    </ForgetDialog>
  );
}
