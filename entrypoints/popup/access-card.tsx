import type { JSX } from "preact";
import { HAS_RUN_BUTTON } from "@/lib/browser/run-flag";
import { insertPacket } from "@/lib/browser/tabs";
import { mayHaveAccess } from "@/lib/sites/capture/chat-page";
import { AccessSwitch, accessOf } from "@/lib/ui/access-switch";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { placeOfChat } from "@/lib/vfs/place";
import type { ActiveTab } from "./tab-status";

/** What the AI of the chat in this tab may read. */
export function AccessCard({ tab: { id, site, status } }: { tab: ActiveTab }): JSX.Element | null {
  const found = useLive(async () => {
    if (!site || !status || !mayHaveAccess(status)) return undefined;
    const stored = await placeOfChat(site.id, status.chatIds);
    // A new chat will join the thread whose packet it holds.
    const place = { ...stored, thread: stored.thread ?? status.packetOf };
    return { place, access: await accessOf("chat", place) };
  }, [site, status]);
  if (!found || id === undefined) return null;
  const invite = async (): Promise<void> => {
    await insertPacket(id, found.place.thread);
    close();
  };
  return (
    <section class="stack access-card">
      <AccessSwitch owner="chat" {...found} />
      {HAS_RUN_BUTTON && found.access.level !== "none" && (
        <button type="button" onClick={invite}>
          {t("accessInvite")}
        </button>
      )}
    </section>
  );
}
