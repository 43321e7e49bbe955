import { render } from "preact";
import type { ScopeLevel } from "../../store/access";
import { Logo } from "../logo";
import { ownLanguage, t } from "../translate";
import { shadowed } from "./shadow";

/** A Run button after each block that asks for a command. */
export class RunButtons {
  private readonly shown = new Map<Element, { host: HTMLElement; bar: HTMLElement; level?: ScopeLevel }>();

  constructor(private readonly run: (block: Element) => void) {}

  show(blocks: readonly Element[], level: ScopeLevel): void {
    const wanted = level === "none" ? [] : blocks;
    for (const [block, { host }] of this.shown) {
      if (wanted.includes(block)) continue;
      host.remove();
      this.shown.delete(block);
    }
    for (const block of wanted) this.draw(block, level);
  }

  focus(block: Element): void {
    this.shown.get(block)?.bar.querySelector("button")?.focus({ preventScroll: true });
  }

  private draw(block: Element, level: ScopeLevel): void {
    const known = this.shown.get(block);
    const bar = known?.bar ?? Object.assign(document.createElement("div"), { className: "bar", ...ownLanguage() });
    const host = known?.host ?? shadowed("baton-run", bar);
    this.shown.set(block, { host, bar, level });
    // A site drops foreign elements when it draws a reply again.
    if (block.nextSibling !== host) block.after(host);
    if (known?.level === level) return;
    render(
      <>
        <button type="button" aria-label={t("runInBaton")} onClick={({ isTrusted }) => isTrusted && this.run(block)}>
          <Logo size={16} />
          {t("run")}
        </button>
        <span>{t("runHint", t(`scope_${level}`))}</span>
      </>,
      bar,
    );
  }
}
