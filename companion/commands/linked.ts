import { type Command, Option } from "commander";
import { agentAround } from "../agents";
import type { LinkOptions } from "../link/link";
import { BROWSER_NAMES } from "../open/browsers";

export interface Linked {
  json?: boolean;
  browser?: string;
}

/** Gives a command the option that chooses among linked browsers. */
export const withBrowser = (command: Command): Command =>
  command.addOption(
    new Option("--browser <name>", "the browser to use, if Baton is linked in several")
      .choices([...BROWSER_NAMES, "firefox"])
      .env("BATON_BROWSER"),
  );

export const linkOptions = ({ browser }: Linked): LinkOptions => ({ browser, from: agentAround() });
