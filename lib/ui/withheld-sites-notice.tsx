import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { browser } from "wxt/browser";
import { watchWithheld, withheldOf } from "../browser/platform";
import { matchesOf, SITES } from "../sites/registry";
import type { Site } from "../sites/site";
import { isStartedOn, type Settings } from "../store/settings";
import { t } from "./translate";

/** Names the sites that are on in Baton but that the browser keeps it out of, and asks for them again. */
export function WithheldSitesNotice({ settings }: { settings: Settings }): JSX.Element | null {
  const [withheld, setWithheld] = useState<Site[]>([]);
  useEffect(() => {
    const look = (): void => void withheldOf(SITES).then(setWithheld);
    look();
    return watchWithheld(look);
  }, []);
  const wanted = withheld.filter(({ id }) => isStartedOn(settings, id) && !settings.pausedSites.includes(id));
  if (!wanted.length) return null;
  const names = new Intl.ListFormat(t("locale")).format(wanted.map(({ name }) => name));
  return (
    <section class="notice row" aria-label={t("withheldSites")}>
      <p class="grow">{t("withheldSitesText", names)}</p>
      <button type="button" class="primary" onClick={() => browser.permissions.request({ origins: matchesOf(wanted) })}>
        {t("withheldSitesAllow")}
      </button>
    </section>
  );
}
