import type { JSX } from "preact";

/** The same drawing as `assets/icon.svg`: a relay baton. */
export function Logo({ size }: { size: number }): JSX.Element {
  return (
    <svg width={size} height={size} viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="8" fill="#3452d4" />
      <path d="M9.5 22.5l13-13" stroke="#fff" stroke-width="7" stroke-linecap="round" />
      <path d="M15.5 10.5l6 6" stroke="#3452d4" stroke-width="1.8" />
    </svg>
  );
}
