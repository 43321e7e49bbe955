import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Browser, browser } from "wxt/browser";
import { openShortcutSettings } from "@/lib/browser/platform";
import { SettingsCard } from "@/lib/ui/settings-card";
import { t } from "@/lib/ui/translate";

export function ShortcutsCard(): JSX.Element {
  const [commands, setCommands] = useState<Browser.commands.Command[]>([]);
  useEffect(() => {
    const read = async (): Promise<void> =>
      setCommands((await browser.commands.getAll()).filter((command) => command.description));
    void read();
    // They are changed on a page of the browser's, and Chromium has no event for that.
    addEventListener("focus", read);
    return () => removeEventListener("focus", read);
  }, []);
  return (
    <SettingsCard title={t("settingsShortcuts")}>
      <dl class="stack shortcuts">
        {commands.map(({ name, description, shortcut }) => (
          <div key={name} class="row">
            <dt class="grow">{description}</dt>
            <dd class="muted">{shortcut ? <kbd>{shortcut}</kbd> : t("settingsShortcutUnset")}</dd>
          </div>
        ))}
      </dl>
      <div class="row">
        <button type="button" onClick={openShortcutSettings}>
          {t("settingsShortcutChange")}
        </button>
      </div>
    </SettingsCard>
  );
}
