const SLICE_MS = 50;
let lastPause = 0;

/** Lets the worker read its messages now and then, or Ctrl-C would never reach work that needs no waiting. */
export async function pace(): Promise<void> {
  if (performance.now() - lastPause < SLICE_MS) return;
  await new Promise((resolve) => setTimeout(resolve));
  lastPause = performance.now();
}
