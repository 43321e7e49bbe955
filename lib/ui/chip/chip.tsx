import { X } from "lucide-preact";
import type { JSX } from "preact";
import type { ChipView } from "../../handoff/in-page";
import type { Packet, ThreadChoice } from "../../handoff/plan";
import { PACKET_BUDGETS } from "../../packet/sizes";
import { CHAT_SITES } from "../../sites/registry";
import type { PacketSize } from "../../store/settings";
import { copyText } from "../clipboard";
import { Logo } from "../logo";
import { t } from "../translate";

const MOST_OFFERED = 3;

export interface ChipActions {
  insert(thread: string, size?: PacketSize): void;
  undo(): void;
  copy(packet: Packet): void;
  continueIn(site: string, thread: string): void;
  close(): void;
}

function Placed({
  packet,
  choices,
  actions,
}: {
  packet: Packet;
  choices: ThreadChoice[];
  actions: ChipActions;
}): JSX.Element {
  const { thread, size } = packet;
  return (
    <>
      <span role="status">{t("chipPlaced")}</span>
      <select
        class="shrinks"
        aria-label={t("chipThread")}
        value={thread.id}
        onChange={({ currentTarget }) => actions.insert(currentTarget.value, size)}
      >
        {[thread, ...choices.filter(({ id }) => id !== thread.id)].map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
      <select
        aria-label={t("packetSize")}
        value={size}
        onChange={({ currentTarget }) => actions.insert(thread.id, currentTarget.value as PacketSize)}
      >
        {(Object.keys(PACKET_BUDGETS) as PacketSize[]).map((name) => (
          <option key={name} value={name}>
            {t(`size_${name}`)}
          </option>
        ))}
      </select>
      <button type="button" class="action" onClick={actions.undo}>
        {t("undo")}
      </button>
    </>
  );
}

function content(view: ChipView, actions: ChipActions): JSX.Element {
  switch (view.kind) {
    case "placed":
      return <Placed {...view} actions={actions} />;
    case "offer":
      return (
        <>
          <span>{t("chipOffer")}</span>
          {view.choices.slice(0, MOST_OFFERED).map(({ id, title }) => (
            <button key={id} type="button" class="shrinks titled" title={title} onClick={() => actions.insert(id)} />
          ))}
        </>
      );
    case "limit":
      return (
        <div class="shrinks sites">
          <span role="status">{t("continueIn")}</span>
          {CHAT_SITES.map(({ id, name }) => (
            <button
              key={id}
              type="button"
              aria-label={t("continueInSite", name)}
              onClick={() => actions.continueIn(id, view.thread.id)}
            >
              {name}
            </button>
          ))}
        </div>
      );
    case "failed":
      return (
        <>
          <span role="alert" class="shrinks">
            {t(view.isCopied ? "chipCopied" : "chipFailed")}
          </span>
          {!view.isCopied && (
            <button type="button" class="action" onClick={() => actions.copy(view.packet)}>
              {t("copyPacket")}
            </button>
          )}
        </>
      );
    case "outputFailed":
      return (
        <>
          <span role="alert" class="shrinks">
            {t("chipOutputFailed")}
          </span>
          <button type="button" class="action" onClick={() => copyText(view.text).then(actions.close)}>
            {t("copyOutput")}
          </button>
        </>
      );
    case "empty":
      return (
        <span role="status" class="shrinks">
          {t("chipEmpty")}
        </span>
      );
  }
}

export function Chip({ view, actions }: { view: ChipView; actions: ChipActions }): JSX.Element {
  return (
    <section class="chip" aria-label="Baton" lang={t("locale")}>
      <Logo size={18} />
      {content(view, actions)}
      <button type="button" class="close" aria-label={t("close")} onClick={actions.close}>
        <X size={14} />
      </button>
    </section>
  );
}
