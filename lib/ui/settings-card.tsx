import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { catchFocus } from "./catch-focus";
import { t } from "./translate";
import "./settings-card.css";

interface Props {
  title: string;
  /** What it is for. */
  text?: string;
  /** For what is off until the user turns it on. */
  isOn?: boolean;
  children: ComponentChildren;
}

export function SettingsCard({ title, text, isOn, children }: Props): JSX.Element {
  const heading = useId();
  return (
    <section ref={catchFocus} class="card stack settings-card" aria-labelledby={heading}>
      <div>
        <div class="row">
          <h3 id={heading} class="grow">
            {title}
          </h3>
          {isOn !== undefined && <span class={isOn ? "tag is-on" : "tag"}>{t(isOn ? "on" : "off")}</span>}
        </div>
        {text && <p class="muted small">{text}</p>}
      </div>
      {children}
    </section>
  );
}
