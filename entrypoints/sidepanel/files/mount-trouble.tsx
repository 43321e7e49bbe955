import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MountState } from "@/lib/browser/files/read-path";
import { modeOf } from "@/lib/shell/mounts/status";
import { relinkMount } from "@/lib/store/mounts";
import { t } from "@/lib/ui/translate";
import { pickFolder } from "./pick-folder";
import { readAgain } from "./use-found";

/** Why a mount can't be reached, and the button that mends it. */
export function MountTrouble({ mount, status }: MountState): JSX.Element | null {
  const [isRefused, setRefused] = useState(false);
  async function allow(): Promise<void> {
    setRefused((await mount.handle.requestPermission?.(modeOf(mount))) !== "granted");
    readAgain();
  }
  async function find(): Promise<void> {
    const handle = await pickFolder(mount.isWritable);
    if (handle) await relinkMount(mount.id, handle);
  }
  if (status === "ready") return null;
  if (mount.kind === "copy") return <p class="notice danger">{t("mountCopyGone")}</p>;
  return (
    <div class="notice stack mount-trouble">
      <p>{t(`mountTrouble_${status}`)}</p>
      {isRefused && (
        // A side panel may show no prompt: https://github.com/MicrosoftEdge/MSEdgeExplainers/issues/638
        <p role="alert">
          {t("mountRefused")}{" "}
          <a href={location.href} target="_blank" rel="noreferrer">
            {t("mountInTab")}
          </a>
        </p>
      )}
      <button type="button" onClick={status === "lapsed" ? allow : find}>
        {t(`mountMend_${status}`)}
      </button>
    </div>
  );
}
