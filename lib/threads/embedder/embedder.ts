import { bytesOf, type EmbeddingModel, idOf } from "../../models/embedding/catalogue";
import { DownloadError, download } from "../../models/embedding/download";
import type { ReleasableEncoder } from "../../models/embedding/encoder-on-demand";
import { deleteFiles } from "../../models/embedding/files";
import { db, putMeta, readMeta, write } from "../../store/database";
import type { EmbedderStage, FaultReason } from "../../store/embedder-status";
import { messageOf } from "../../text/error-message";
import { phraseOf } from "../../text/phrase-of";
import { Backlog } from "./backlog";
import { MEANING_VERSION, meaningsOf } from "./meaning";
import { changeStatus, isEmbedderOn } from "./status";
import { announceMeanings, dropMeanings, dropOutdatedMeanings, keepMeanings } from "./stored-meanings";

/** A message that is captured during a backlog waits for no more than this many events. */
const BATCH = 8;
/** A thread's state is worked out from all its events, so a backlog has that done only this often. */
const EVENTS_PER_ANNOUNCEMENT = 400;
const PROGRESS_MS = 250;
export const QUERY_TOKENS = 128;

function reasonOf(error: unknown): FaultReason {
  if (error instanceof DownloadError) return error.reason;
  return String(error).includes("QuotaExceededError") ? "diskFull" : "crashed";
}

/**
 * Does what the stored status calls for: downloads the model, gives events their meanings, or deletes the files.
 * What the user asks is stored first, so the browser can close at any instant.
 */
export class Embedder {
  private backlog = new Backlog();
  private working: Promise<void> = Promise.resolve();
  private isQueued = false;
  private finishers = 0;
  private interruption = new AbortController();

  constructor(
    private readonly model: EmbeddingModel,
    private readonly encoder: ReleasableEncoder,
    private readonly wakePipeline: () => void,
  ) {}

  /** Starts or resumes the download. After a fault, it checks the files and fetches only what is wrong. */
  async turnOn(): Promise<void> {
    await dropOutdatedMeanings(this.model);
    await write(async () => {
      const { stage, bytes = 0 } = (await readMeta("embedderStatus")) ?? {};
      if (stage === "on") return;
      const model = idOf(this.model);
      await putMeta("embedderStatus", { stage: "downloading", model, meaningVersion: MEANING_VERSION, bytes });
    });
    this.wake();
  }

  /** Stops the download, and keeps what has come. */
  async cancel(): Promise<void> {
    if (await write(() => changeStatus("downloading", { stage: "cancelled" }))) this.interruption.abort();
  }

  async remove(): Promise<void> {
    await write(async () => {
      const status = await readMeta("embedderStatus");
      if (status) await putMeta("embedderStatus", { ...status, stage: "removing", bytes: 0, fault: undefined });
      await dropMeanings();
    });
    this.interruption.abort();
    this.encoder.release();
    this.wakePipeline();
    await this.run();
  }

  wake(): void {
    this.run().catch((error: unknown) => console.error("Baton's embedder could not use the store.", error));
  }

  /** Resolves once every stored event has its meaning, or the model has failed. */
  async finish(): Promise<void> {
    this.finishers++;
    try {
      await this.run();
    } finally {
      this.finishers--;
    }
  }

  async embedQuery(text: string): Promise<Float32Array | undefined> {
    if (!(await isEmbedderOn())) return undefined;
    try {
      return (await this.encoder.embed([text], QUERY_TOKENS))[0];
    } catch (error) {
      await this.fail("on", error);
      return undefined;
    }
  }

  private run(): Promise<void> {
    if (this.isQueued) return this.working;
    this.isQueued = true;
    const work = (): Promise<void> => {
      this.isQueued = false;
      return this.work();
    };
    this.working = this.working.then(work, work);
    return this.working;
  }

  private async work(): Promise<void> {
    this.interruption = new AbortController();
    const { signal } = this.interruption;
    await dropOutdatedMeanings(this.model);
    await this.during("removing", signal, async () => {
      this.reset();
      await deleteFiles();
      await write(async () => {
        if ((await readMeta("embedderStatus"))?.stage === "removing") await db.meta.delete("embedderStatus");
      });
    });
    await this.during("downloading", signal, () => this.download(signal));
    await this.during("on", signal, () => this.trail(signal));
    await this.announce();
  }

  private async during(stage: EmbedderStage, signal: AbortSignal, work: () => Promise<void>): Promise<void> {
    if (signal.aborted || (await readMeta("embedderStatus"))?.stage !== stage) return;
    try {
      await work();
    } catch (error) {
      if (!signal.aborted) await this.fail(stage, error);
    }
  }

  private async fail(stage: EmbedderStage, error: unknown): Promise<void> {
    const fault = { reason: reasonOf(error), detail: messageOf(error), phrase: phraseOf(error) };
    this.reset();
    await write(() => changeStatus(stage, { stage: "failed", fault, backlog: undefined }));
  }

  private reset(): void {
    this.encoder.release();
    this.backlog = new Backlog();
  }

  private async download(signal: AbortSignal): Promise<void> {
    let bytes = (await readMeta("embedderStatus"))?.bytes ?? 0;
    let shown = bytes;
    const show = async (): Promise<void> => {
      if (shown === bytes) return;
      shown = bytes;
      await write(() => changeStatus("downloading", { bytes }));
    };
    const onBytes = (count: number): void => {
      bytes = count;
    };
    this.reset();
    const timer = setInterval(show, PROGRESS_MS);
    try {
      await download(this.model, { signal, onBytes });
    } finally {
      clearInterval(timer);
      await show();
    }
    signal.throwIfAborted();
    // A model that can't run on this computer is not shown as on.
    await this.encoder.embed([""], QUERY_TOKENS);
    await write(() => changeStatus("downloading", { stage: "on", bytes: bytesOf(this.model) }));
  }

  private async trail(signal: AbortSignal): Promise<void> {
    const startedAt = Date.now();
    let done: number | undefined;
    let unannounced = 0;
    let wasLive = false;
    while (!signal.aborted) {
      const events = await this.backlog.take(BATCH, { evenUnplaced: this.finishers > 0 });
      if (!events.length) break;
      // What was captured during a backlog doesn't wait for the rest of it to reach its thread.
      const isLive = events.some(({ origin, seenAt }) => origin === "page" && seenAt >= startedAt);
      if ((wasLive && !isLive) || unannounced >= EVENTS_PER_ANNOUNCEMENT) {
        await this.announce();
        unannounced = 0;
      }
      wasLive = isLive;
      unannounced += events.length;

      const waiting = this.backlog.size;
      if (waiting) done ??= await db.meanings.count();
      if (done !== undefined) done += events.length;
      const backlog = waiting && done ? { done, total: done + waiting } : undefined;
      const meanings = await meaningsOf(events, this.encoder);
      const isKept = await write(async () => {
        const isOn = await changeStatus("on", { backlog });
        if (isOn) await keepMeanings(meanings, events);
        return isOn;
      });
      if (!isKept) return;
    }
    // The last of a backlog may have been forgotten while it waited.
    if (!this.backlog.size && (await readMeta("embedderStatus"))?.backlog)
      await write(() => changeStatus("on", { backlog: undefined }));
  }

  private async announce(): Promise<void> {
    if (await announceMeanings()) this.wakePipeline();
  }
}
