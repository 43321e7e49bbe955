/** What `ask` needs from the page that runs its shell. Each is a function, called across the worker's boundary. */
export type AskServices = Record<never, never>;
