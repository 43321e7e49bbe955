import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { wakeBackground } from "@/lib/browser/messages";
import { countOf, coversPaste, planForgetting, type Target } from "@/lib/store/forgetting/plan";
import { beginForgetting, isStoppable, STEP_EVENTS } from "@/lib/store/forgetting/steps";
import type { Doomed } from "@/lib/store/meta";
import { finishForgetting } from "@/lib/threads/forget";
import { Alert } from "@/lib/ui/alert";
import { failureText } from "@/lib/ui/fault-text";
import { t } from "@/lib/ui/translate";
import { Modal } from "../corrections/modal";

interface Props {
  /** Missing while the user's choice is incomplete. */
  target: Target | undefined;
  title?: string;
  /** What else confirming does. With it, the user can confirm though nothing would go now. */
  also?: { label: string; act(): Promise<unknown> };
  onBegun?(): void;
  close(): void;
  children?: ComponentChildren;
}

/** The background may be deep in a backlog. It takes over if this page closes. */
async function carryOut(): Promise<void> {
  await Promise.all([finishForgetting(), wakeBackground()]);
  await wakeBackground();
}

/** Says how much would go, and on confirmation forgets just that. */
export function ForgetDialog({ target, title, also, onBegun, close, children }: Props): JSX.Element {
  const name = JSON.stringify(target);
  const [counted, setCounted] = useState<{ name: string; plan: Doomed[] }>();
  const consequences = useId();
  const [error, setError] = useState<string>();
  const plan = counted && counted.name === name ? counted.plan : undefined;
  const fail = (cause: unknown): void => setError(failureText(cause, "forgetFailed"));
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    if (target)
      planForgetting(target, signal).then(
        (plan) => signal.aborted || setCounted({ name, plan }),
        (cause: unknown) => signal.aborted || fail(cause),
      );
    return () => controller.abort();
  }, [name]);

  async function confirm(form: HTMLFormElement | null): Promise<void> {
    await beginForgetting(plan ?? [], target);
    await also?.act();
    form?.closest("dialog")?.close();
    onBegun?.();
    // The dialog has gone, so a failure from here on is for the page to show.
    void carryOut();
  }

  const count = countOf(plan ?? []);
  const amount = count ? t("forgetCount", count, plan?.length ?? 0) : t("forgetNothing");
  return (
    <Modal title={title ?? t("forgetTitle")} close={close}>
      {children}
      <div id={consequences} class="stack">
        <p aria-live="polite">
          <strong>{plan ? amount : t(target ? "forgetCounting" : "forgetChooseDays")}</strong>
        </p>
        {target && <p>{t(`forgetKeepsOut_${target.kind}`)}</p>}
        <p class="muted small">{t("forgetDerived")}</p>
        <p class="muted small">
          {target?.kind !== "expired" && t("forgetForGood")} {t("forgetOnlyHere")}
        </p>
        {plan && count > STEP_EVENTS && (
          <p class="muted small">
            {t(isStoppable(plan) ? "forgetStoppable" : "forgetUnstoppable")}{" "}
            {target && isStoppable(plan) && coversPaste(target) && t("forgetPastesAtOnce")}
          </p>
        )}
      </div>
      {error && <Alert>{error}</Alert>}
      <div class="row">
        <button type="submit" class="grow">
          {t("cancel")}
        </button>
        <button
          type="button"
          class="grow destructive"
          aria-describedby={consequences}
          disabled={!plan || (!count && !also)}
          onClick={({ currentTarget }) => confirm(currentTarget.form).catch(fail)}
        >
          {also?.label ?? t("forget")}
        </button>
      </div>
    </Modal>
  );
}
