import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { visible } from "@/lib/browser/terminal/paint";
import type { Mount } from "@/lib/store/mounts";
import type { Tab } from "@/lib/store/terminal-tabs";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { isBound, scopeTitle } from "./scope-title";

/** The part of the File System Access API that TypeScript's DOM types lack. */
type Guarded = Record<
  "queryPermission" | "requestPermission",
  (wanted: { mode: "read" | "readwrite" }) => Promise<PermissionState>
>;

const permission = ({ handle, isWritable }: Mount, call: keyof Guarded): Promise<PermissionState> =>
  (handle as FileSystemDirectoryHandle & Guarded)[call]({ mode: isWritable ? "readwrite" : "read" });

const pathOf = ({ name }: Mount): string => `/mnt/${visible(name)}`;

export function MountLabel({ mount }: { mount: Mount }): JSX.Element {
  return <span>{t(mount.isWritable ? "terminalMountWritable" : "terminalMountReadOnly", pathOf(mount))}</span>;
}

/** The browser takes its leave to use a folder back in time, and asks again only after a click in a page. */
function LapsedLink({ mount, moment }: { mount: Mount; moment: unknown }): JSX.Element | null {
  const [state, setState] = useState<PermissionState>("granted");
  useEffect(() => void permission(mount, "queryPermission").then(setState), [mount.isWritable, moment]);
  if (state === "granted") return null;
  return (
    <div class="notice row">
      <p class="grow">{t(state === "denied" ? "terminalMountDenied" : "terminalMountLapsed", pathOf(mount))}</p>
      <button type="button" onClick={() => permission(mount, "requestPermission").then(setState)}>
        {t("terminalAllow")}
      </button>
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
