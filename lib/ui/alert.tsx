import type { ComponentChildren, JSX } from "preact";

/** What went wrong, and what to do about it. */
export const Alert = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <p class="notice danger" role="alert">
    {children}
  </p>
);
