import { findPacket, isUntouchedPacket, unwrap } from "../events/envelope";
import type { ChatSite } from "../sites/chat-site";
import { findComposer, isEditor, readEditor, selectableText } from "../sites/composer/editor";
import { focus, type Insertion, prepend, remove } from "../sites/composer/insert";

/** The site's composer, as a place to put packets. It knows what the user has done there, and never interrupts them. */
export class PacketComposer {
  /** When the user last typed in it, or pasted or dropped anything. */
  editedAt = 0;
  /** When the user last pressed any key or button of the page. */
  actedAt = 0;
  private composition?: { ended: Promise<void>; end(): void };

  constructor(
    private readonly site: ChatSite,
    signal: AbortSignal,
  ) {
    const options = { capture: true, passive: true, signal };
    const note = ({ isTrusted, target, type }: Event): void => {
      if (!isTrusted) return;
      this.actedAt = performance.now();
      if (type !== "pointerdown" && type !== "keydown" && isEditor(target)) this.editedAt = this.actedAt;
    };
    for (const type of ["keydown", "pointerdown", "beforeinput", "paste", "cut", "drop"])
      addEventListener(type, note, options);
    addEventListener("compositionstart", () => this.startComposition(), options);
    // A composition can't outlive the focus, and some editors swallow its end.
    for (const type of ["compositionend", "focusout"]) addEventListener(type, () => this.composition?.end(), options);
  }

  private startComposition(): void {
    this.composition?.end();
    let end = (): void => undefined;
    const ended = new Promise<void>((resolve) => {
      end = () => {
        this.composition = undefined;
        // The editor takes the composed text in its own handler, after this one.
        setTimeout(resolve, 50);
      };
    });
    this.composition = { ended, end };
  }

  async afterComposition(): Promise<void> {
    while (this.composition) await this.composition.ended;
  }

  get element(): HTMLElement | undefined {
    return findComposer(this.site);
  }

  get text(): string {
    const { element } = this;
    return element ? readEditor(element) : "";
  }

  /** Inserting would take the focus away from another field. */
  get isUserElsewhere(): boolean {
    const active = document.activeElement;
    return (isEditor(active) || active instanceof HTMLInputElement) && !this.element?.contains(active);
  }

  /** The editor, focused, once no composition is under way. */
  private async ready(): Promise<HTMLElement | undefined> {
    await this.afterComposition();
    const { element } = this;
    if (element) await focus(element);
    await this.afterComposition();
    return element;
  }

  /** Removes the packet, and leaves the user's own words. Says whether there was one. */
  async withdraw(): Promise<boolean> {
    const element = findPacket(this.text) && (await this.ready());
    const packet = element && findPacket(selectableText(element));
    if (packet) await remove(element, packet.start, packet.end);
    return Boolean(packet);
  }

  /** Whether it holds a packet as Baton wrote it. One that the user has edited is part of their draft. */
  get hasIntactPacket(): boolean {
    const { text } = this;
    const packet = findPacket(text);
    return packet !== undefined && isUntouchedPacket(text.slice(packet.start, packet.end));
  }

  /**
   * Puts a packet above the draft, in place of an intact one, with the caret below.
   * An automatic one goes only into a composer that is still empty.
   */
  async put(packet: string, isAutomatic: boolean): Promise<Insertion> {
    if (this.hasIntactPacket) await this.withdraw();
    const element = await this.ready();
    if (!element || unwrap(this.text).carried) return "refused";
    const draft = selectableText(element);
    const result = await prepend(element, `${packet.trimEnd()}\n\n`, isAutomatic ? "" : this.text, this.site.insertion);
    if (result === "interrupted" && !isAutomatic) return this.put(packet, isAutomatic);
    if (result !== "refused") return result;
    // An editor may have taken only a part.
    const after = selectableText(element);
    if (after.startsWith("«") && after.endsWith(draft)) await remove(element, 0, after.length - draft.length);
    else await this.withdraw();
    return result;
  }

  /** Puts a command's output above whatever is there. */
  async add(output: string): Promise<boolean> {
    const element = await this.ready();
    const result = element && (await prepend(element, `${output}\n\n`, this.text, this.site.insertion));
    return result === "interrupted" ? this.add(output) : result === "inserted";
  }
}
