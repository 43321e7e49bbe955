import { type Remote, wrap } from "comlink";

/** Starts a worker. `failure` rejects if it can't load or crashes, since a call to it would then never settle. */
export function spawn<Api>(url: string): { worker: Worker; remote: Remote<Api>; failure: Promise<never> } {
  const worker = new Worker(url);
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener("error", (event) => reject(new Error(event.message || `${url} could not be loaded.`)));
  });
  return { worker, remote: wrap<Api>(worker), failure };
}
