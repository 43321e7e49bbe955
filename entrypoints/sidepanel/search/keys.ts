const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** The arrows walk from the field through the results and back, and Escape returns to the field. */
export function walkResults(event: KeyboardEvent, view: HTMLElement): void {
  // While a word is being converted, these keys choose among its candidates.
  if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const stops = [...view.querySelectorAll<HTMLElement>("input, .search-result")];
  const place = stops.indexOf(event.target as HTMLElement);
  const step = event.key === "Escape" ? -place : event.key === "Enter" && place === 0 ? 1 : STEPS[event.key];
  const next = place >= 0 && step ? stops[place + step] : undefined;
  if (!next) return;
  event.preventDefault();
  next.focus();
}
