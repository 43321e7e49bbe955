import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { LoggedEvent } from "@/lib/events/event";
import { db } from "@/lib/store/database";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { threadLink } from "../route";
import { EventMenu } from "./event-menu";
import { whyLine } from "./why";

/** Which thread an event is in and why, with the menu that moves it. It keeps its height while it loads. */
export function EventPlace({ event }: { event: LoggedEvent }): JSX.Element {
  const id = useId();
  const found = useLive(async () => {
    const placement = await db.placements.get(event.key);
    const thread = placement && (await db.threads.get(placement.thread));
    return thread && { placement, thread };
  }, [event.key]);
  const follows = found?.placement.reason === "chat" && event.kind === "message";
  return (
    <footer class={`row event-place muted ${follows ? "follows" : ""}`}>
      {found && (
        <>
          <a href={threadLink(found.thread.id)} title={found.thread.title} dir="auto">
            {found.thread.title}
          </a>
          <span id={id}>{follows ? t("whySameChat") : whyLine(found.placement, event)}</span>
          <EventMenu event={event} thread={found.thread} about={id} />
        </>
      )}
    </footer>
  );
}
