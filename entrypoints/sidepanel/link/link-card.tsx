import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { followLinkSettings } from "@/lib/browser/messages";
import { changeLinkSettings, type LinkSettings, readLinkSettings } from "@/lib/store/link-settings";
import { findThread } from "@/lib/threads/lookup";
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
    <section class="card stack" aria-labelledby="link-heading">
      <h2 id="link-heading">{t("link")}</h2>
      <p class="muted small">{t("linkText")}</p>
      <div class="stack" role="radiogroup" aria-label={t("linkScope")}>
        {LEVELS.map((level) => (
          <label key={level}>
            <input type="radio" name="link-level" checked={settings.level === level} onChange={() => choose(level)} />
            {t(`linkLevel_${level}`)}
          </label>
        ))}
      </div>
      {settings.level === "thread" && (
        <div class="row">
          <span class="grow clamp" dir="auto">
            {thread && !thread.isPrivate ? thread.title : t("linkThreadGone")}
          </span>
          <button type="button" onClick={() => setPicking(true)}>
            {t("linkChangeThread")}
          </button>
        </div>
      )}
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
    </section>
  );
}
