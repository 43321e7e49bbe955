import type { Jq, JqResult } from "jq-wasm/inline";
import { bytesIn } from "./bytes";

let engine: Promise<Jq> | undefined;

/** The real jq, as WebAssembly inside the bundle. It has no files, and 256 MiB of memory. */
async function load(): Promise<Jq> {
  // The package decodes itself with this, or else with Node's Buffer. Chrome has it from version 140.
  if (!("fromBase64" in Uint8Array)) Object.assign(Uint8Array, { fromBase64: (text: string) => bytesIn(atob(text)) });
  return (await import("jq-wasm/inline")).loadJq();
}

/** Both streams come back trimmed. */
export async function runJq(input: string, filter: string, flags: string[]): Promise<JqResult> {
  engine ??= load();
  const jq = await engine;
  try {
    return jq.raw(input, filter, flags);
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError || error instanceof RangeError)) throw error;
    engine = undefined;
    return { stdout: "", stderr: "jq: error: memory limit exceeded", exitCode: 5 };
  }
}
