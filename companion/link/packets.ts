import type { PacketJson } from "../../lib/shell/own-commands/packet";
import { commandLine } from "../quote";
import type { Link } from "./link";

/** A failure has the same exit code as finding nothing, and must not pass for an empty history. */
const NONE_FOUND = /^packet: (?:no thread|nothing is recorded) /;

/** What `packet` prints with each of these arguments, or nothing where it finds no thread. The tree is read once. */
export async function packetsOf(link: Link, ...ways: string[][]): Promise<(PacketJson | undefined)[]> {
  const script = ways.map((way) => `${commandLine(["packet", "--json", ...way])} || echo null`).join("\n");
  const { stdout, stderr, exitCode } = await link.ask({ type: "run", script });
  if (exitCode || (stderr && !NONE_FOUND.test(stderr))) throw new Error(stderr.trim());
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line) ?? undefined);
}
