import type { Batch } from "../../importers/batches";
import { because } from "../../importers/causes";
import { intake, type Receipt } from "../../store/intake/intake";
import { isStorageFault } from "../../store/storage-fault";
import { messageOf } from "../../text/error-message";
import { addReceipt, noReceipt } from "./report";

/** Stores a batch. A conversation that the store won't take joins the batch's refusals, and the others go in. */
export async function storeBatch(batch: Batch, file: string): Promise<Receipt> {
  try {
    return await intake(batch.observations);
  } catch (error) {
    if (isStorageFault(error)) throw error;
    const [only, second] = batch.observations;
    const sum = noReceipt();
    if (only && !second) {
      const cause = because("notStored", messageOf(error));
      batch.refusals.push({ file, where: only.container, cause });
    } else
      for (const one of batch.observations) addReceipt(sum, await storeBatch({ ...batch, observations: [one] }, file));
    return sum;
  }
}
