import type { JSX } from "preact";
import { readDataSettings } from "@/lib/store/data-settings";
import { isFruitless, mostTelling, type Tally } from "@/lib/threads/import/report";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { formatText, placeText, someOf, within } from "./wording";

function OfFormat({ row, report }: { row: Tally["formats"][number]; report: Tally }): JSX.Element {
  const { format, files, added, known, refused, causes } = row;
  return (
    <div>
      <p class="small">
        <strong>{formatText(format)}</strong> · {files === 1 ? t("importOneFile") : t("importFiles", files)}
        {report.formats.length > 1 && <span class="counts">{t("importDone", added, known)}</span>}
      </p>
      {refused > 0 && (
        <details open class="small">
          <summary>{t("importRefused", refused)}</summary>
          <ul>
            {causes.map(({ cause, count, places }) => {
              const shown = places.map((place) => placeText(report.name, place));
              const text = t(cause.name, ...cause.values);
              return <li key={text}>{`${someOf(shown, count)}: ${text}`}</li>;
            })}
          </ul>
        </details>
      )}
    </div>
  );
}

function Skipped({ name, skipped }: Tally): JSX.Element {
  return (
    <details class="small" open={skipped.some(({ kind }) => kind !== "side" && kind !== "image")}>
      <summary>
        {t(
          "importSkipped",
          skipped.reduce((sum, { count }) => sum + count, 0),
        )}
      </summary>
      <ul>
        {skipped.map(({ kind, count, paths }) => {
          const [first = "", ...others] = paths.map((path) => within(name, path));
          return (
            <li key={kind}>
              {t(`importSkip_${kind}`, first)}
              {count > 1 && <span class="counts muted">{t("importLikewise", someOf(others, count - 1))}</span>}
            </li>
          );
        })}
      </ul>
    </details>
  );
}

export function Report({ report }: { report: Tally }): JSX.Element {
  const { name, added, known, withheld, resumed, stopped, formats, skipped } = report;
  const keepsDays = useLive(readDataSettings, [])?.keepsDays;
  const telling = isFruitless(report) && !formats.length ? mostTelling(report) : undefined;
  const isWhole = telling?.kind === "takeout" || skipped.flatMap(({ paths }) => paths).length === 1;
  if (telling && isWhole) return <p>{t(`importSkip_${telling.kind}`, within(name, telling.path))}</p>;
  return (
    <>
      {stopped && <p>{t(stopped === "cancelled" ? "importCancelled" : "importDiskFull")}</p>}
      <p>{isFruitless(report) ? t("importNothing") : t("importDone", added, known)}</p>
      {resumed > 0 && <p>{t("importResumed", resumed)}</p>}
      {withheld > 0 && <p>{t("importWithheld", withheld)}</p>}
      {keepsDays && added + withheld > 0 && <p>{t("retentionImported", keepsDays)}</p>}
      {formats.map((row) => (
        <OfFormat key={row.format} row={row} report={report} />
      ))}
      {report.refused > 0 && <p class="muted small">{t("importRefusedNext")}</p>}
      {skipped.length > 0 && <Skipped {...report} />}
    </>
  );
}
