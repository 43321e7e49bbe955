import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { SPOKEN_ON_OPENING } from "./speech";
import { t } from "./translate";

interface Props {
  label: string;
  question: string;
  /** What will be lost, and what stays. */
  consequence: string;
  /** The label of the button that confirms. */
  answer: string;
  act(): unknown;
}

const open = (dialog: HTMLDialogElement | null): void => dialog?.showModal();

/** A button for what can't be undone. It asks first, with the focus on Cancel. */
export function ConfirmButton({ label, question, consequence, answer, act }: Props): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const [heading, text] = [useId(), useId()];
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {label}
      </button>
      {isAsking && (
        <dialog
          ref={open}
          class="card"
          aria-labelledby={heading}
          aria-describedby={text}
          onClose={() => setAsking(false)}
        >
          <form method="dialog" class="stack">
            <h2 id={heading} {...SPOKEN_ON_OPENING}>
              {question}
            </h2>
            <p id={text} {...SPOKEN_ON_OPENING}>
              {consequence}
            </p>
            <div class="row">
              <button type="submit" class="grow">
                {t("cancel")}
              </button>
              <button type="submit" class="grow destructive" onClick={act}>
                {answer}
              </button>
            </div>
          </form>
        </dialog>
      )}
    </>
  );
}
