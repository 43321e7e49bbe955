import { type Remote, wrap } from "comlink";
import { Fault } from "../text/fault";

/** Starts a worker. `failure` rejects if it can't load or crashes, since a call to it would then never settle. */
export function spawn<Api>(url: string): { worker: Worker; remote: Remote<Api>; failure: Promise<never> } {
  const worker = new Worker(url);
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener("error", ({ message }) =>
      reject(message ? new Error(message) : new Fault("notStarted", { message: `${url} could not be loaded.` })),
    );
  });
  return { worker, remote: wrap<Api>(worker), failure };
}
