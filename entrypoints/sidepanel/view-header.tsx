import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "@/lib/ui/translate";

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
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <header class="row view-header">
      <a class="button quiet" href={back} aria-label={t("back")}>
        <ArrowLeft size={16} />
      </a>
      <h1 ref={heading} tabIndex={-1} class="grow clamp" dir="auto">
        {title}
      </h1>
      {children}
    </header>
  );
}

export function Missing(): JSX.Element {
  return <ViewHeader title={t("missing")} back="#threads" />;
}
