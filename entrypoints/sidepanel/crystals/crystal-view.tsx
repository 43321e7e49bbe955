import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { db } from "@/lib/store/database";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { GraphButton } from "../graph-button";
import { Reading } from "../reading";
import { openedFrom } from "../route";
import { BackLink, WhyMissing } from "../view-header";
import { CitedText } from "./cited-text";
import { Editable } from "./editable";
import { ExportButton } from "./export-button";
import { needsAnswer } from "./listing";
import { originsOf } from "./origins";
import { authorOf, ReEvaluation } from "./re-evaluation";
import { ReviewBar } from "./review-bar";
import { SourceCount } from "./source-count";
import { SourceList } from "./source-list";
import "./page.css";

/** Its editors are drawn even once the crystal is gone, so that a draft can still be copied. */
export function CrystalView({ id }: { id: string }): JSX.Element {
  const found = useLive(async () => {
    const crystal = await db.crystals.get(id);
    return { crystal, origins: crystal ? await originsOf(crystal) : new Map() };
  }, [id]);
  const heading = useRef<HTMLHeadingElement>(null);
  const focusHeading = (): void => heading.current?.focus();
  useEffect(focusHeading, [found === undefined]);
  if (!found) return <Reading />;
  const { crystal, origins } = found;
  const title = (
    <h1 ref={heading} tabIndex={-1} dir="auto">
      {crystal?.title ?? t("missing")}
    </h1>
  );
  return (
    <>
      <header class="row view-header crystal-header">
        <BackLink to={openedFrom()?.link ?? "#crystals"} />
        <span class="grow muted">{t("crystalOne")}</span>
        {crystal && <GraphButton kind="crystal" id={id} />}
        {crystal && <ExportButton crystal={crystal} />}
      </header>
      <div class={`stack crystal-page is-${crystal?.status}`}>
        <div>
          {!crystal && title}
          <Editable id={id} field="title" stored={crystal?.title}>
            {title}
          </Editable>
          {crystal && (
            <p class="row wrap small muted facts">
              <SourceCount sources={crystal.sources} />
            </p>
          )}
        </div>
        {crystal && <ReviewBar crystal={crystal} />}
        {crystal && needsAnswer(crystal) && (
          <ReEvaluation crystal={crystal} origins={origins} onAnswer={focusHeading} />
        )}
        {crystal && <h2 class="unseen">{t("crystalField_body")}</h2>}
        <Editable id={id} field="body" stored={crystal?.body}>
          {crystal && <CitedText article={crystal} origins={origins} />}
        </Editable>
        {crystal && (
          <p class="small muted">
            {authorOf(crystal)} {crystal.isEdited && t("crystalEdited")}
          </p>
        )}
        {crystal && <SourceList sources={crystal.sources} origins={origins} />}
        {!crystal && <WhyMissing />}
      </div>
    </>
  );
}
