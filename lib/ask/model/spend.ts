import { ModelError } from "../../models/language/failure";
import { estimateUsage, type ModelRequest } from "../../models/language/model";
import { write } from "../../store/database";
import type { Open } from "../../threads/reading/reader";
import { keyFor, readSetup } from "../../threads/reading/setup";
import { changeStatus, readStatus } from "../../threads/reading/status";
import type { Completed } from "../services";

/** After any other failure, or when the user stops it, the server may have done the work and charged for it. */
const isFree = (error: unknown): boolean =>
  error instanceof ModelError && !["timeout", "nonsense"].includes(error.kind);

/** One request to the model that is on, out of the same daily budget as its reading. */
export async function completeWithinBudget(request: ModelRequest, open: Open): Promise<Completed> {
  const setup = await readSetup();
  if (!setup?.isOn) return { trouble: { kind: "permission", detail: "" } };
  const reserved = estimateUsage(request.messages).input + request.maxTokens;
  const day = await write(async () => {
    const status = await readStatus();
    if (status.spent + reserved > setup.dailyTokens) return undefined;
    await changeStatus(({ spent }) => ({ spent: spent + reserved }));
    return status.day;
  });
  if (day === undefined) return { trouble: { kind: "budget", detail: "" } };
  const charge = (cost: number): Promise<void> =>
    write(() => changeStatus((status) => ({ spent: status.spent + cost - (status.day === day ? reserved : 0) })));
  try {
    const model = await open(setup.connection, (await keyFor(setup.connection)) ?? "");
    const completion = await model.complete(request);
    await charge(completion.usage.input + completion.usage.output);
    return completion;
  } catch (error) {
    if (isFree(error)) await charge(0);
    if (error instanceof ModelError) return { trouble: { kind: error.kind, detail: error.detail } };
    throw error;
  }
}
