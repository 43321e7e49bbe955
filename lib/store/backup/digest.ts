import { sha256Of } from "../../text/digest";
import { hash } from "../../text/hash";
import type { Snapshot } from "./snapshot";

const LENGTH = 26;

/** Equal for two snapshots of a store that has not changed. An object's id is a hash of its bytes, so they are not read. */
export async function digestOf({ manifest, parts }: Snapshot): Promise<string> {
  const sums = [JSON.stringify({ ...manifest, createdAt: 0 })];
  for (const page of Object.values(parts).flat()) sums.push((await sha256Of(await page.arrayBuffer())).join());
  return hash(sums, LENGTH);
}
