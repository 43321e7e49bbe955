import { ChevronDown, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Mount } from "@/lib/store/mounts";
import { closeTab, MOST_TABS, openTab, type Tab } from "@/lib/store/terminal-tabs";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { CancelOr, Modal } from "../corrections/modal";
import { NewTabDialog } from "./new-tab-dialog";
import { scopeTitle } from "./scope-title";

function TabLabel({ tab }: { tab: Tab }): JSX.Element {
  return (
    <>
      <b>{tab.number}</b> <span>{useLive(() => scopeTitle(tab.scope), [tab.id])}</span>
    </>
  );
}

function CloseDialog({ tab, close }: { tab: Tab; close(): void }): JSX.Element {
  return (
    <Modal title={t("terminalCloseTitle", tab.number)} close={close}>
      <p>{t("terminalCloseText")}</p>
      <CancelOr kind="destructive" confirm={() => closeTab(tab.id)}>
        {t("close")}
      </CancelOr>
    </Modal>
  );
}

interface Props {
  tabs: Tab[];
  current?: Tab;
  mounts: Mount[];
  choose(id: number): void;
}

export function TabStrip({ tabs, current, mounts, choose }: Props): JSX.Element {
  const [closing, setClosing] = useState<Tab>();
  const [isChoosing, setChoosing] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  const isFull = tabs.length >= MOST_TABS;
  const open = async (scope: Tab["scope"], given: Mount[]): Promise<void> => choose(await openTab(scope, given));

  useEffect(
    () => list.current?.querySelector("[aria-selected=true]")?.scrollIntoView({ inline: "nearest" }),
    [current?.id],
  );

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const [onward, back] = document.dir === "rtl" ? ["ArrowLeft", "ArrowRight"] : ["ArrowRight", "ArrowLeft"];
    const next = { [onward]: (index + 1) % tabs.length, [back]: index - 1, Home: 0, End: -1 }[event.key];
    if (next !== undefined) [...(list.current?.querySelectorAll<HTMLElement>("[role=tab]") ?? [])].at(next)?.focus();
    else if (event.key === "Delete") setClosing(tabs[index]);
    else return;
    event.preventDefault();
  }

  return (
    <div class="row tab-strip">
      <div ref={list} role="tablist" hidden={!tabs.length} aria-label={t("terminalTabs")}>
        {tabs.map((tab, index) => (
          <button
            key={tab.id}
            type="button"
            role="tab"
            id={`terminal-tab-${tab.id}`}
            aria-selected={tab === current}
            aria-keyshortcuts="Delete"
            tabIndex={tab === current ? 0 : -1}
            onClick={() => choose(tab.id)}
            onKeyDown={(event) => onKeyDown(event, index)}
          >
            <TabLabel tab={tab} />
          </button>
        ))}
      </div>
      <div class="new-tab" title={isFull ? t("terminalFull", MOST_TABS) : undefined}>
        <button type="button" class="quiet" disabled={isFull} onClick={() => open({ level: "everything" }, mounts)}>
          {t("terminalNew")}
        </button>
        <button
          type="button"
          class="quiet"
          disabled={isFull}
          aria-label={t("terminalChoose")}
          title={isFull ? undefined : t("terminalChoose")}
          aria-haspopup="dialog"
          onClick={() => setChoosing(true)}
        >
          <ChevronDown size={14} />
        </button>
      </div>
      {/* A list of tabs may hold nothing but tabs. */}
      {current && (
        <button
          type="button"
          class="quiet"
          aria-label={t("terminalClose", current.number)}
          title={t("terminalClose", current.number)}
          onClick={() => setClosing(current)}
        >
          <Trash2 size={14} />
        </button>
      )}
      {isChoosing && <NewTabDialog mounts={mounts} open={open} close={() => setChoosing(false)} />}
      {closing && <CloseDialog tab={closing} close={() => setClosing(undefined)} />}
    </div>
  );
}
