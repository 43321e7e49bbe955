import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { inTerminals } from "@/lib/browser/host/terminals";
import { isPending } from "@/lib/browser/terminal/entry";
import type { Mount } from "@/lib/store/mounts";
import type { Tab } from "@/lib/store/terminal-tabs";
import { t } from "@/lib/ui/translate";
import { MOUNT } from "@/lib/vfs/mount";
import { CommandLine } from "./command-line";
import { EntryView } from "./entry-view";
import { controlKey, hasSelection } from "./keys";
import { TabReach } from "./tab-reach";
import { useScrollback } from "./use-scrollback";
import { useSpokenOutput } from "./use-spoken-output";

const EXAMPLES = ["cat README.md", "ls hierarchy", "packet --overview", "help"];
/** This near the end, the view follows new output. */
const FOLLOWING_PX = 40;

function Intro({ run }: { run(script: string): unknown }): JSX.Element {
  return (
    <div class="stack intro">
      <p class="muted">{t("terminalIntro", MOUNT)}</p>
      <p class="row wrap examples">
        {EXAMPLES.map((example) => (
          <button key={example} type="button" onClick={() => run(example)}>
            {example}
          </button>
        ))}
      </p>
    </div>
  );
}

export function TabView({ tab, mounts, isShown }: { tab: Tab; mounts: Mount[]; isShown: boolean }): JSX.Element {
  const { entries, loss, reconnect } = useScrollback(tab.id, isShown);
  const [screen, field] = [useRef<HTMLDivElement>(null), useRef<HTMLTextAreaElement>(null)];
  const isFollowing = useRef(true);
  const isRunning = entries?.some(isPending) ?? false;
  const focus = (): void => field.current?.focus({ preventScroll: true });
  const interrupt = (): Promise<void> => inTerminals((sessions) => sessions.interrupt(tab.id));

  function toEnd(): void {
    isFollowing.current = true;
    screen.current?.scrollTo({ top: screen.current.scrollHeight });
  }
  useSpokenOutput(entries, isShown);
  useLayoutEffect(() => void (isShown && focus()), [isShown]);
  useLayoutEffect(() => void (isShown && isFollowing.current && toEnd()), [isShown, entries, tab.cwd]);

  function run(script: string): Promise<void> {
    reconnect();
    focus();
    toEnd();
    return inTerminals((sessions) => sessions.run(tab.id, script));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const key = controlKey(event);
    if (key === "c" && isRunning && !hasSelection(field.current)) void interrupt();
    else if (key === "l") void inTerminals((sessions) => sessions.clear(tab.id));
    else return;
    event.preventDefault();
    focus();
  }

  return (
    <div role="tabpanel" hidden={!isShown} aria-labelledby={`terminal-tab-${tab.id}`} onKeyDown={onKeyDown}>
      {isShown && <TabReach tab={tab} mounts={mounts} moment={entries} />}
      {/* biome-ignore lint/a11y: a click on the blank screen is the mouse's way to the field, which has the focus already */}
      <div
        ref={screen}
        class="screen"
        dir="ltr"
        tabIndex={-1}
        onClick={({ target }) => !(target as Element).closest("a, button") && !hasSelection(null) && focus()}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          if (isShown) isFollowing.current = scrollHeight - scrollTop - clientHeight < FOLLOWING_PX;
        }}
      >
        {entries?.length === 0 && <Intro run={run} />}
        {loss !== undefined && (
          <div class="notice danger row" role="alert" title={loss}>
            <p class="grow">{t("terminalLost")}</p>
            <button type="button" onClick={() => [reconnect(), focus()]}>
              {t("terminalRestart")}
            </button>
          </div>
        )}
        <div role="log" aria-live="off" aria-label={t("terminalOutput")}>
          {entries?.map((entry) => (
            <EntryView key={entry.id} entry={entry} />
          ))}
        </div>
        <CommandLine tab={tab} field={field} run={run} stop={isRunning ? interrupt : undefined} reveal={toEnd} />
      </div>
    </div>
  );
}
