import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { groupBy } from "@/lib/events/group-by";
import { sourceName } from "@/lib/sites/registry";
import { clip, oneLine } from "@/lib/text/fold";
import { splitThread } from "@/lib/threads/corrections/correct-thread";
import type { ThreadLog } from "@/lib/threads/thread-log";
import { t } from "@/lib/ui/translate";
import { threadLink } from "../route";
import { CancelOr, Modal } from "./modal";
import { announce } from "./undo-toast";

const LONGEST_LABEL = 120;

/** Makes a thread of these events, and opens it. */
export async function splitOff(events: number[]): Promise<void> {
  location.hash = threadLink((await announce(t("didSplit"), splitThread(events))).thread);
}

/** Chooses the chats, issues and pages that become a thread of their own. */
export function SplitDialog({ log, close }: { log: ThreadLog; close(): void }): JSX.Element {
  const [chosen, setChosen] = useState<string[]>([]);
  const parts = [...groupBy(log.events, (event) => event.container)];
  const leaving = log.events.filter((event) => chosen.includes(event.container)).map((event) => event.key);
  const toggle = (key: string): void =>
    setChosen(chosen.includes(key) ? chosen.filter((other) => other !== key) : [...chosen, key]);
  return (
    <Modal title={t("splitTitle")} close={close}>
      <p class="small muted">{t("splitHint")}</p>
      <div class="choices">
        {parts.map(([key, [first]]) => (
          <label key={key}>
            <input type="checkbox" checked={chosen.includes(key)} onChange={() => toggle(key)} />
            <span class="grow clamp" dir="auto">
              {log.containers.get(key)?.container.title ?? oneLine(clip(first?.text ?? "", LONGEST_LABEL))}
            </span>
            <span class="tag">{sourceName(first?.source ?? "")}</span>
          </label>
        ))}
      </div>
      <CancelOr
        kind="primary"
        isDisabled={!leaving.length || leaving.length === log.events.length}
        confirm={() => splitOff(leaving)}
      >
        {t("splitConfirm")}
      </CancelOr>
    </Modal>
  );
}
