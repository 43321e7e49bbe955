import type { Command } from "just-bash/browser";
import type { AskServices } from "../ask/services";
import type { Search } from "../search/index-channel";
import type { Records } from "../vfs/records";
import type { Scope } from "../vfs/scope";
import { command } from "./command";

export const askCommand = (_records: () => Records, _index: Search, _scope: Scope, _services?: AskServices): Command =>
  command("ask", { usage: "QUESTION", flags: [], valued: [], run: async () => "" });
