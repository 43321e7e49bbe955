import { fileURLToPath } from "node:url";
import { openBaton } from "./open-baton";

const build = fileURLToPath(new URL("../.output/chrome-mv3", import.meta.url));
process.exitCode = await openBaton(build, process.argv.slice(2));
