import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type MountStatus, modeOf, statusOf } from "@/lib/shell/mounts/status";
import { MNT, type Mount } from "@/lib/store/mounts";
import type { Tab } from "@/lib/store/terminal-tabs";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { fileLink } from "../route";
import { isBound, scopeTitle } from "./scope-title";

const pathOf = ({ name }: Mount): string => `${MNT}/${name}`;

export function MountLabel({ mount }: { mount: Mount }): JSX.Element {
  return (
    <span dir="auto">{t(mount.isWritable ? "terminalMountWritable" : "terminalMountReadOnly", pathOf(mount))}</span>
  );
}

/** The browser withdraws its permission for a folder after a time, and asks again only after a click in a page. */
function LapsedLink({ mount, moment }: { mount: Mount; moment: unknown }): JSX.Element | null {
  const [status, setStatus] = useState<MountStatus>("ready");
  const check = async (): Promise<void> => setStatus(await statusOf(mount));
  useEffect(() => void check(), [mount.isWritable, moment]);
  if (status === "ready") return null;
  return (
    <div class="notice row">
      <p class="grow">
        {t(`terminalMount_${status}`, pathOf(mount))} <a href={fileLink(pathOf(mount))}>{t("terminalMountInFiles")}</a>
      </p>
      {status === "lapsed" && (
        <button type="button" onClick={() => mount.handle.requestPermission?.(modeOf(mount)).then(check)}>
          {t("terminalAllow")}
        </button>
      )}
    </div>
  );
}

/** What a tab can read. Permissions are checked again whenever `moment` changes. */
export function TabReach({ tab, mounts, moment }: { tab: Tab; mounts: Mount[]; moment: unknown }): JSX.Element {
  const { level } = tab.scope;
  const title = useLive(() => scopeTitle(tab.scope), [tab.id]) ?? "";
  const removed = tab.mounts.length - mounts.length;
  return (
    <>
      <ul class="row wrap reach" aria-label={t("terminalReach")}>
        <li class="tag scope" title={title}>
          {t("terminalScopeIs", isBound(level) ? `${t(`scope_${level}`)} · ${title}` : t(`scope_${level}`))}
        </li>
        {mounts.map((mount) => (
          <li key={mount.id} class="tag">
            <MountLabel mount={mount} />
          </li>
        ))}
        {removed > 0 && <li class="tag">{t("terminalMountsRemoved", removed)}</li>}
      </ul>
      {mounts.map((mount) => mount.kind === "link" && <LapsedLink key={mount.id} mount={mount} moment={moment} />)}
    </>
  );
}
