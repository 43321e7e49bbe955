import { fileURLToPath } from "node:url";
import { version } from "../package.json";

// The command runs as a bundle in .output/companion, beside the builds of the extension.
const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

export const VERSION = version;
export const COMMAND = beside("baton.js");
export const HOST = beside("host.mjs");
export const BUILDS = { chromium: beside("../chrome-mv3"), firefox: beside("../firefox-mv3") };
