import { X } from "lucide-preact";
import type { JSX } from "preact";
import type { ChipView } from "../../handoff/in-page";
import type { Packet, ThreadChoice } from "../../handoff/plan";
import { PACKET_BUDGETS } from "../../packet/sizes";
import { CLOSED_ROOTS_LEAK } from "../../sites/platform";
import { CHAT_SITES } from "../../sites/registry";
import type { PacketSize } from "../../store/settings";
import { copyText } from "../clipboard";
import { Logo } from "../logo";
import { ownLanguage, t } from "../translate";
import { SealedTitle } from "./sealed-title";
import { Spoken } from "./spoken";

const MOST_OFFERED = 3;

export interface ChipActions {
  insert(thread: string, size?: PacketSize): void;
  undo(): void;
  copy(packet: Packet): void;
  continueIn(site: string, thread: string): void;
  close(): void;
}

/** Only the user's own events count. The closed root stops others too, but a page may take a control out of it. */
const byUser =
  <Kind extends Event>(handle: (event: Kind) => unknown) =>
  (event: Kind): unknown =>
    event.isTrusted && handle(event);

function ThreadButton({ title, choose }: { title: string; choose(): void }): JSX.Element {
  return CLOSED_ROOTS_LEAK ? (
    <button type="button" class="shrinks" onClick={byUser(choose)}>
      <SealedTitle title={title} />
    </button>
  ) : (
    <button type="button" class="shrinks titled" title={title} onClick={byUser(choose)} />
  );
}

interface PlacedProps {
  packet: Packet;
  choices: ThreadChoice[];
  actions: ChipActions;
}

function ThreadSelect({ packet: { thread, size }, choices, actions }: PlacedProps): JSX.Element {
  return (
    <select
      class="shrinks"
      aria-label={t("chipThread")}
      value={thread.id}
      onChange={byUser(({ currentTarget }) => actions.insert(currentTarget.value, size))}
    >
      {[thread, ...choices.filter(({ id }) => id !== thread.id)].map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ))}
    </select>
  );
}

/** Stands in for `ThreadSelect`, whose options can't be sealed. */
function ThreadMenu({ packet: { thread, size }, choices, actions }: PlacedProps): JSX.Element {
  const others = choices.filter(({ id }) => id !== thread.id);
  if (!others.length) return <SealedTitle title={thread.title} />;
  return (
    <details key={thread.id} class="shrinks threads">
      <summary>
        <SealedTitle title={thread.title} />
      </summary>
      <div>
        {others.map(({ id, title }) => (
          <ThreadButton key={id} title={title} choose={() => actions.insert(id, size)} />
        ))}
      </div>
    </details>
  );
}

function Placed(props: PlacedProps): JSX.Element {
  const { packet, actions } = props;
  const { thread, size } = packet;
  return (
    <>
      <span>{t("chipPlaced")}</span>
      <Spoken text={t("chipPlacedSpoken")} />
      {CLOSED_ROOTS_LEAK ? <ThreadMenu {...props} /> : <ThreadSelect {...props} />}
      <select
        aria-label={t("packetSize")}
        title={t("packetSize")}
        value={size}
        onChange={byUser(({ currentTarget }) => actions.insert(thread.id, currentTarget.value as PacketSize))}
      >
        {(Object.keys(PACKET_BUDGETS) as PacketSize[]).map((name) => (
          <option key={name} value={name}>
            {t(`size_${name}`)}
          </option>
        ))}
      </select>
      <button type="button" class="action" onClick={byUser(actions.undo)}>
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
          <Spoken key="offer" text={t("chipOfferSpoken")} />
          {view.choices.slice(0, MOST_OFFERED).map(({ id, title }) => (
            <ThreadButton key={id} title={title} choose={() => actions.insert(id)} />
          ))}
        </>
      );
    case "limit":
      return (
        <div class="shrinks sites">
          <span>{t("continueIn")}</span>
          <Spoken text={t("chipLimitSpoken")} />
          {CHAT_SITES.map(({ id, name }) => (
            <button
              key={id}
              type="button"
              aria-label={t("continueInSite", name)}
              onClick={byUser(() => actions.continueIn(id, view.thread.id))}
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
            <button type="button" class="action" onClick={byUser(() => actions.copy(view.packet))}>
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
          <button type="button" class="action" onClick={byUser(() => copyText(view.text).then(actions.close))}>
            {t("copyOutput")}
          </button>
        </>
      );
    case "empty":
      return (
        <span role="alert" class="shrinks">
          {t("chipEmpty")}
        </span>
      );
  }
}

export function Chip({ view, actions }: { view: ChipView; actions: ChipActions }): JSX.Element {
  return (
    <section
      class="chip"
      aria-label="Baton"
      {...ownLanguage()}
      onKeyDown={byUser(({ key }: KeyboardEvent) => key === "Escape" && actions.close())}
    >
      <Logo size={18} />
      {content(view, actions)}
      <button type="button" class="close" aria-label={t("close")} onClick={byUser(actions.close)}>
        <X size={14} />
      </button>
    </section>
  );
}
