import type { ShellResult } from "../shell/options";

/** `noChat`: the tab in view is not an AI chat. `refused`: its composer did not take the text. */
export type Sent = "inserted" | "noChat" | "refused";

/** Puts a command and its output, without colour, into the composer of the tab in view. It is never sent. */
export const sendOutput = async (_script: string, _result: ShellResult): Promise<Sent> => "noChat";
