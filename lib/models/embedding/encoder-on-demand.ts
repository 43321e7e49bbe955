import { type Remote, wrap } from "comlink";
import { Fault } from "../../text/fault";
import type { Encoder } from "./encoder";

/** Longer than most pauses in a chat, since loading takes seconds. */
const IDLE_MS = 3 * 60_000;

export type EncoderWorker = Pick<Encoder, "embed">;

export interface ReleasableEncoder extends Encoder {
  /** Frees the model's memory and files. Calls under way are rejected, and the next one loads it again. */
  release(): void;
}

/** An encoder in a worker that lives only while it is used. WebAssembly gives memory back in no other way. */
export class EncoderOnDemand implements ReleasableEncoder {
  private running?: { worker: Worker; remote: Remote<EncoderWorker> };
  /** A call to a worker that has ended would never settle. */
  private readonly rejecters = new Set<(error: Error) => void>();
  private idleTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly model: string,
    private readonly spawn: () => Worker,
  ) {}

  embed(texts: string[], mostTokens: number): Promise<Float32Array[]> {
    clearTimeout(this.idleTimer);
    return new Promise((resolve, reject) => {
      this.running ??= this.start();
      this.rejecters.add(reject);
      this.running.remote
        .embed(texts, mostTokens)
        .then(resolve, reject)
        .finally(() => {
          this.rejecters.delete(reject);
          if (!this.rejecters.size) this.idleTimer = setTimeout(() => this.release(), IDLE_MS);
        });
    });
  }

  release(why: Error = new Fault("stopped", { message: "The embedding model was stopped." })): void {
    clearTimeout(this.idleTimer);
    this.running?.worker.terminate();
    this.running = undefined;
    for (const reject of this.rejecters) reject(why);
    this.rejecters.clear();
  }

  private start(): NonNullable<EncoderOnDemand["running"]> {
    const worker = this.spawn();
    worker.addEventListener("error", (event) => {
      // Left alone, it would count as a crash of the worker that started this one.
      event.preventDefault();
      this.release(event.message ? new Error(event.message) : new Fault("notStarted"));
    });
    return { worker, remote: wrap<EncoderWorker>(worker) };
  }
}
