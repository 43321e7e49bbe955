import type { JSX } from "preact";
import type { CrystalSource } from "@/lib/store/crystals";
import { t } from "@/lib/ui/translate";
import { SourceTags } from "../source-tags";

/** Several events of one chat or page are one source. */
export const countOf = (sources: readonly CrystalSource[]): number =>
  new Set(sources.map(({ container }) => container)).size;

export function SourceCount({ sources }: { sources: readonly CrystalSource[] }): JSX.Element {
  const count = countOf(sources);
  return (
    <>
      <span class="source-count">{count === 1 ? t("crystalSourceCountOne") : t("crystalSourceCount", count)}</span>
      <SourceTags sources={sources.map(({ source }) => source)} />
    </>
  );
}
