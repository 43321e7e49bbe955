import { isUntouchedPacket, unwrap } from "../events/envelope";
import type { PageState } from "../sites/capture/chat-page";
import type { PacketSize } from "../store/settings";

import type { PacketComposer } from "./composer";
import { isSame, nextStep, type Progress } from "./next-step";
import type { PasteReports } from "./paste-reports";
import type { Packet, Plan, ThreadChoice } from "./plan";

const TYPING_PAUSE_MS = 300;
/** A plan is asked for while the site still builds its composer. After this long, its occasion may have passed. */
const EARLY_PLAN_MS = 5000;

export type ChipView =
  | { kind: "placed"; packet: Packet; choices: ThreadChoice[] }
  | { kind: "offer"; choices: ThreadChoice[] }
  | { kind: "limit"; thread: ThreadChoice }
  | { kind: "failed"; packet: Packet; isCopied: boolean }
  | { kind: "outputFailed"; text: string }
  | { kind: "empty" };

/** What the page asks of the background. */
interface HandoffService {
  plan(): Promise<Plan>;
  packet(thread?: string, size?: PacketSize): Promise<Packet | undefined>;
  choices(draft: string): Promise<ThreadChoice[]>;
  undo(): Promise<unknown>;
}

interface Surroundings {
  composer: PacketComposer;
  service: HandoffService;
  pastes: PasteReports;
  state(): PageState;
  show(view: ChipView | undefined): void;
  copy(text: string): Promise<boolean>;
}

/** One stay in a new chat, or in a chat with messages. */
interface Stay extends Progress {
  name: string;
  plan?: Plan;
  /** When the plan was asked for, until it has met a composer. */
  askedEarlyAt?: number;
  /** The user closed the chip, or it shows something that only they should close. */
  isChipTaken: boolean;
  offeredFor?: string;
}

/** The handoff on one page: the automatic paste, and what the chip shows. */
export class Handoff {
  private stay: Stay = newStay("");
  private seen: { element?: HTMLElement; text?: string | null } = {};
  private work: Promise<unknown> = Promise.resolve();
  private isReviewDue = false;
  private typing?: number;

  constructor(private readonly page: Surroundings) {}

  /** Call on every change of the page. */
  changed(state: PageState): void {
    const name = state.isBlank ? `blank ${state.startedAt} ${state.isTemporary}` : `chat ${state.startedAt}`;
    if (name !== this.stay.name) {
      const wasPasted = this.stay.pastes > 0 || this.stay.placed !== undefined;
      this.stay = newStay(name);
      this.seen = {};
      this.page.show(undefined);
      // Some sites take one composer from chat to chat, with whatever is in it.
      if (wasPasted) this.inTurn(() => this.takeBack(state));
      if (state.isBlank) this.reviewSoon();
    }
    if (!state.isBlank && !this.stay.placed) return;
    const { element } = this.page.composer;
    const text = element instanceof HTMLTextAreaElement ? element.value : element?.textContent;
    if (element === this.seen.element && text === this.seen.text) return;
    this.seen = { element, text };
    this.reviewSoon();
  }

  /** Call when the user comes back to the tab: they may have worked elsewhere since. */
  refresh(): void {
    this.stay.plan = undefined;
    this.stay.offeredFor = undefined;
    this.reviewSoon();
  }

  /** Inserts a packet at the user's own request, in any chat. */
  insert(thread?: string, size?: PacketSize): void {
    this.inTurn(async () => {
      const packet = await this.page.service.packet(thread, size ?? this.stay.placed?.packet.size);
      if (packet) await this.place(packet, { isAutomatic: false, isRequested: true });
      else this.keep({ kind: "empty" });
    });
  }

  /** Inserts a command's output, which the user has seen. */
  addOutput(text: string): Promise<boolean> {
    return new Promise((resolve) => {
      this.inTurn(() => {
        const added = this.page.composer.add(text);
        resolve(added);
        return added.then(() => undefined);
      });
    });
  }

  /** The thread whose packet is in the composer. */
  get placedThread(): string | undefined {
    return this.stay.placed?.packet.thread.id;
  }

  undo(): void {
    this.inTurn(async () => {
      const wasAutomatic = this.stay.pastes > 0;
      this.stay.placed = undefined;
      this.close();
      await Promise.all([this.withdraw("undone"), wasAutomatic && this.page.service.undo()]);
    });
  }

  async copy(packet: Packet): Promise<void> {
    this.keep({ kind: "failed", packet, isCopied: await this.page.copy(packet.text) });
  }

  close(): void {
    this.keep(undefined);
  }

  /** Shows a view until the user closes it or leaves the chat. */
  keep(view: ChipView | undefined): void {
    this.stay.isChipTaken = true;
    this.page.show(view);
  }

  private inTurn(step: () => Promise<void>): void {
    this.work = this.work.then(step).catch((error: unknown) => console.warn("Baton could not hand off.", error));
  }

  /** Call when the focus moves, since a paste waits while the user is in another field. */
  reviewSoon(): void {
    if (this.isReviewDue) return;
    this.isReviewDue = true;
    this.inTurn(() => {
      this.isReviewDue = false;
      return this.review();
    });
  }

  private async takeBack({ isTemporary }: PageState): Promise<void> {
    if (isTemporary || isUntouchedPacket(this.page.composer.text)) await this.withdraw("withdrawn");
  }

  private async withdraw(end: "undone" | "withdrawn"): Promise<void> {
    if (await this.page.composer.withdraw()) this.page.pastes.ended(end);
  }

  private async plan(stay: Stay): Promise<void> {
    const [now, hasComposer] = [Date.now(), this.page.composer.element !== undefined];
    if (Math.abs(now - (stay.askedEarlyAt ?? now)) > EARLY_PLAN_MS) stay.plan = undefined;
    if (hasComposer) stay.askedEarlyAt = undefined;
    else if (!stay.plan) stay.askedEarlyAt = now;
    stay.plan ??= await this.page.service.plan();
  }

  private async review(): Promise<void> {
    const { stay } = this;
    const { composer } = this.page;
    if (document.hidden) return;
    if (this.page.state().isBlank) await this.plan(stay);
    if (!composer.element) return;
    await composer.afterComposition();
    if (stay !== this.stay) return;

    const [{ isBlank, isTemporary }, { placed }] = [this.page.state(), stay];
    const isOpen = isBlank && !isTemporary;
    const automatic = isOpen ? stay.plan?.automatic : undefined;
    const step = nextStep({ ...stay, automatic, isBlank }, composer);
    if (automatic && step !== "wait") stay.servedAt = automatic.at;
    if (automatic && step === "paste") {
      stay.pastes++;
      return this.place(automatic, { isAutomatic: true, isRequested: automatic.isRequested });
    }
    if (step === "withdraw") await this.withdraw("withdrawn");
    if (placed && composer.hasIntactPacket) return;
    stay.placed = undefined;
    if (stay.isChipTaken) return;
    const draft = unwrap(composer.text);
    if (placed || draft.carried) this.page.show(undefined);
    if (isOpen && !draft.carried && stay.plan?.mode !== "off") this.offer(draft.text.trim());
  }

  private async place(
    packet: Packet,
    { isAutomatic, isRequested }: { isAutomatic: boolean; isRequested: boolean },
  ): Promise<void> {
    const { stay } = this;
    const { composer, service, show } = this.page;
    clearTimeout(this.typing);
    const at = performance.now();
    const [isThere, replaces] = [isSame(composer.text, packet), stay.placed && composer.hasIntactPacket];
    const result = isThere ? "inserted" : await composer.put(packet.text, isAutomatic);
    if (!isThere && replaces) this.page.pastes.ended("replaced");
    if (!isThere && result === "inserted") this.page.pastes.packet(packet, isAutomatic);
    if (result === "interrupted") return this.reviewSoon();
    if (result === "refused") {
      stay.placed = undefined;
      // The clipboard is the user's: it is overwritten only when they asked for this packet.
      return isRequested ? this.copy(packet) : this.keep({ kind: "failed", packet, isCopied: false });
    }
    if (stay !== this.stay) return isAutomatic ? this.takeBack(this.page.state()) : undefined;
    Object.assign(stay, { placed: { packet, at, isAutomatic }, isChipTaken: false, offeredFor: undefined });
    const choices = await service.choices("");
    if (stay === this.stay) show({ kind: "placed", packet, choices });
  }

  private offer(draft: string): void {
    const { stay } = this;
    if (stay.offeredFor === draft) return;
    const delay = stay.offeredFor === undefined ? 0 : TYPING_PAUSE_MS;
    stay.offeredFor = draft;
    clearTimeout(this.typing);
    const show = async (): Promise<void> => {
      const choices = await this.page.service.choices(draft);
      if (stay === this.stay && !stay.placed && !stay.isChipTaken)
        this.page.show(choices.length ? { kind: "offer", choices } : undefined);
    };
    this.typing = window.setTimeout(() => this.inTurn(show), delay);
  }
}

function newStay(name: string): Stay {
  return { name, since: performance.now(), pastes: 0, servedAt: 0, isChipTaken: false };
}
