import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { followLinkSettings } from "@/lib/browser/messages";
import { changeLinkSettings, type LinkSettings, readLinkSettings } from "@/lib/store/link-settings";
import { findThread } from "@/lib/threads/lookup";
import { SettingsCard } from "@/lib/ui/settings-card";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { ThreadPicker } from "../corrections/thread-picker";
import { LinkStatusLine } from "./status-line";

const LEVELS = ["none", "thread", "everything"] as const;

async function change(settings: Partial<LinkSettings>): Promise<void> {
  await changeLinkSettings(settings);
  await followLinkSettings();
}

/** What the `baton` command, and the agents that use it, may do. */
export function LinkCard(): JSX.Element | null {
  const found = useLive(async () => {
    const settings = await readLinkSettings();
    return { settings, thread: settings.thread === undefined ? undefined : await findThread(settings.thread) };
  }, []);
  const [isPicking, setPicking] = useState(false);
  if (!found) return null;
  const { settings, thread } = found;
  const choose = (level: LinkSettings["level"]): unknown =>
    level === "thread" ? setPicking(true) : change({ level, thread: undefined });

  return (
    <SettingsCard title={t("link")} text={t("linkText")} isOn={settings.level !== "none"}>
      <div class="stack cards" role="radiogroup" aria-labelledby="link-scope">
        <h4 id="link-scope">{t("linkScope")}</h4>
        {LEVELS.map((level) => (
          <Fragment key={level}>
            <label>
              <input type="radio" name="link-level" checked={settings.level === level} onChange={() => choose(level)} />
              {t(`linkLevel_${level}`)}
            </label>
            {level === "thread" && settings.level === level && (
              <div class="row indented">
                <span class="grow" dir="auto">
                  {thread && !thread.isPrivate ? thread.title : t("linkThreadGone")}
                </span>
                <button type="button" aria-haspopup="dialog" onClick={() => setPicking(true)}>
                  {t("linkChangeThread")}
                </button>
              </div>
            )}
          </Fragment>
        ))}
      </div>
      {settings.level !== "none" && (
        <>
          <label>
            <input
              type="checkbox"
              checked={settings.mayAdd}
              onChange={({ currentTarget: { checked } }) => change({ mayAdd: checked })}
            />
            {t("linkMayAdd")}
          </label>
          <LinkStatusLine />
        </>
      )}
      {isPicking && (
        <ThreadPicker
          title={t("linkPickThread")}
          pick={({ id }) => change({ level: "thread", thread: id })}
          close={() => setPicking(false)}
        />
      )}
    </SettingsCard>
  );
}
