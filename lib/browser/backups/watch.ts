import type { OnProgress } from "../../store/backup/snapshot";

/** Joins a panel to the automatic backup in the offscreen host. A share goes one way, and `CANCEL` the other. */
const CHANNEL = "baton-backup-progress";
const CANCEL = "cancel";

/** Called in the host. `end` is to be called once the backup is made. */
export function openToWatchers(): { tell: OnProgress; cancelled: Promise<"cancelled">; end(): void } {
  const channel = new BroadcastChannel(CHANNEL);
  let isOpen = true;
  return {
    cancelled: new Promise((resolve) => {
      channel.onmessage = ({ data }) => data === CANCEL && resolve("cancelled");
    }),
    // The worker's last word on its progress may come after its file.
    tell: (share) => isOpen && channel.postMessage(share),
    end() {
      isOpen = false;
      channel.close();
    },
  };
}

/** Called in a panel. */
export function watchBackup(onProgress: OnProgress): { cancel(): void; end(): void } {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => typeof data === "number" && onProgress(data);
  return { cancel: () => channel.postMessage(CANCEL), end: () => channel.close() };
}
