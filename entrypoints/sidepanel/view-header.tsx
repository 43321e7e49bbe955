import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "@/lib/ui/translate";

export function BackLink({ to }: { to: string }): JSX.Element {
  return (
    <a class="button quiet" href={to} aria-label={t("back")} title={t("back")}>
      <ArrowLeft size={16} />
    </a>
  );
}

/** The top of a view that was opened from another. It takes the focus, so that a screen reader announces the view. */
export function ViewHeader({
  title,
  back,
  children,
}: {
  title: string;
  back: string;
  children?: ComponentChildren;
}): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // After Back, the link by which the view was left has it.
    if (!heading.current?.closest(".view")?.contains(document.activeElement))
      heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <header class="row view-header">
      <BackLink to={back} />
      <h1 ref={heading} tabIndex={-1} class="grow clamp" title={title} dir="auto">
        {title}
      </h1>
      {children}
    </header>
  );
}

export function WhyMissing(): JSX.Element {
  return (
    <div class="stack empty">
      <p class="muted">{t("missingText")}</p>
      <a class="button" href="#search">
        {t("searchField")}
      </a>
    </div>
  );
}

export function Missing(): JSX.Element {
  return (
    <>
      <ViewHeader title={t("missing")} back="#threads" />
      <WhyMissing />
    </>
  );
}
