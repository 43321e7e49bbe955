import { connectIndex } from "../../search/index-channel";
import { isIndexBehind } from "../../store/search-index/arrears";
import { purgeIndex } from "../../store/search-index/purge";
import { startHost } from "./start";

const index = connectIndex(startHost);
let isWaking = false;
let isWanted = false;

async function wake(): Promise<void> {
  while (isWanted) {
    isWanted = false;
    // Finishes what a Forget that was cut off has left.
    await purgeIndex();
    if (await isIndexBehind()) await index.catchUp();
  }
}

/** Called by the service worker whenever something may have been stored or removed. It makes nobody wait. */
export function wakeIndex(): void {
  isWanted = true;
  if (isWaking) return;
  isWaking = true;
  wake()
    .catch((error: unknown) => console.error("Baton could not bring its search index up to date.", error))
    .finally(() => {
      isWaking = false;
    });
}
