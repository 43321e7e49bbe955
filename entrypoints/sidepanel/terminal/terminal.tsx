import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readMounts } from "@/lib/store/mounts";
import { mountsOf, noteShown, openFirstTab, readTerminals } from "@/lib/store/terminal-tabs";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { TabStrip } from "./tab-strip";
import { TabView } from "./tab-view";
import "./style.css";

/** Stays mounted while hidden, so that a half-typed command lasts while the user follows a path. */
export function Terminal({ isShown }: { isShown: boolean }): JSX.Element {
  const [terminals, mounts] = [useLive(readTerminals, []), useLive(readMounts, [])];
  const [chosen, setChosen] = useState<number>();
  const tabs = terminals?.tabs ?? [];
  const withId = (id?: number) => tabs.find((tab) => tab.id === id);
  const current = withId(chosen) ?? withId(terminals?.lastShown) ?? tabs.at(-1);

  useEffect(() => {
    if (isShown && mounts && terminals?.opened === 0) void openFirstTab(mounts);
  }, [isShown, mounts, terminals?.opened]);
  // From here on, another panel's choice of tab does not move this one.
  useEffect(() => {
    if (isShown) setChosen(current?.id);
  }, [isShown, current?.id]);

  function choose(id: number): void {
    setChosen(id);
    void noteShown(id);
  }

  return (
    <section class="terminal" hidden={!isShown} aria-label={t("terminal")}>
      <h1 class="unseen">{t("terminal")}</h1>
      {terminals && mounts && terminals.opened > 0 && (
        <>
          <TabStrip tabs={tabs} current={current} mounts={mounts} choose={choose} />
          {!current && <p class="empty muted">{t("terminalNone")}</p>}
          {tabs.map((tab) => (
            <TabView
              // What was typed or listed may quote what has been forgotten.
              key={`${tab.id} ${terminals.forgets}`}
              tab={tab}
              mounts={mountsOf(tab, mounts)}
              isShown={isShown && tab === current}
            />
          ))}
        </>
      )}
    </section>
  );
}
