import { ModelError } from "../../models/language/failure";
import type { ModelRequest } from "../../models/language/model";
import { write } from "../../store/database";
import { charge, MAY_HAVE_COST, reserve } from "../../threads/reading/budget";
import type { Open } from "../../threads/reading/reader";
import { keyFor, readSetup } from "../../threads/reading/setup";
import { readStatus } from "../../threads/reading/status";
import type { Completed } from "../services";

/** After any other failure, or when the user stops it, the server may have done the work and charged for it. */
const isFree = (error: unknown): boolean => error instanceof ModelError && !MAY_HAVE_COST.has(error.kind);

/** One request to the model that is on, out of the same daily budget as its reading. */
export async function completeWithinBudget(request: ModelRequest, open: Open): Promise<Completed> {
  const setup = await readSetup();
  if (!setup?.isOn) return { trouble: { kind: "permission", detail: "" } };
  const reserved = await write(async () => reserve(request, setup, await readStatus()));
  if (!reserved) return { trouble: { kind: "budget", detail: "" } };
  try {
    const model = await open(setup.connection, (await keyFor(setup.connection)) ?? "");
    const completion = await model.complete(request);
    await write(() => charge(reserved, completion.usage.input + completion.usage.output));
    return completion;
  } catch (error) {
    if (isFree(error)) await write(() => charge(reserved, 0));
    if (error instanceof ModelError) return { trouble: { kind: error.kind, detail: error.detail } };
    throw error;
  }
}
