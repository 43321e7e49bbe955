import { isEmbedderAtWork } from "../../threads/embedder/status";
import { BUSY, USED, USES, type Use } from "../../workers/host-use";
import { retireHosted } from "../../workers/hosted";
import { Quiet } from "../../workers/quiet";
import { closeHostPage, holdHostPage } from "../platform";

interface Tenants {
  /** Whether a terminal has anything that would be lost. */
  hasTerminal(): boolean;
  /** Frees the index's memory. */
  restartIndex(): Promise<void>;
}

const isBusy = async (): Promise<boolean> =>
  (await navigator.locks.query()).held?.some(({ name }) => name?.startsWith(BUSY)) ?? false;

/** Does nothing if anyone has that use of the host. Whoever wants it meanwhile waits. */
const unlessUsed = (use: Use, work: () => Promise<void>): Promise<void> =>
  navigator.locks.request(USES[use], { ifAvailable: true }, async (lock) => (lock ? work() : undefined));

async function closeHost(): Promise<void> {
  await retireHosted();
  closeHostPage();
  // The locks go with this page, and a call that has waited for them then starts a new one.
  await new Promise(() => undefined);
}

/** Called in the offscreen host, which then closes after a quiet spell. Under a terminal, only the index goes. */
export function closeWhenQuiet({ hasTerminal, restartIndex }: Tenants): void {
  holdHostPage();
  let hasWorked = true;
  async function release(): Promise<void> {
    // The embedder works between calls, and the vectors that the index holds take long to read again.
    if ((await isBusy()) || (await isEmbedderAtWork())) return;
    await unlessUsed("terminal", async () => (hasTerminal() ? undefined : closeHost()));
    if (hasWorked) await restartIndex();
    hasWorked = false;
  }
  const quiet: Quiet = new Quiet(() => {
    // It looks again after each spell, since whoever keeps it open may die without a word.
    quiet
      .during(() => unlessUsed("work", release))
      .catch((error: unknown) => console.error("Baton could not close its offscreen host.", error));
  });
  new BroadcastChannel(USED).addEventListener("message", () => {
    hasWorked = true;
    quiet.restart();
  });
  quiet.restart();
}
