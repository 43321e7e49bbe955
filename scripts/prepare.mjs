// Builds the package for `npm pack` and for an install from a git URL. It is plain JavaScript, because it may have
// to install the tools that run TypeScript.
import { execSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import path from "node:path";

const BUILT = [".output/chrome-mv3/manifest.json", ".output/firefox-mv3/manifest.json", ".output/companion/host.mjs"];
const { env } = process;

/**
 * To prepare a git dependency, npm 11.19 runs `npm install` in a temporary clone, and passes `--global` on. That run
 * installs no dependencies, and puts a link to the clone where the package is about to be unpacked. The clone is then
 * deleted, and the link leads nowhere. This puts the empty folder back.
 */
function undoGlobalLink() {
  if (!env._PACOTE_NO_PREPARE_ || env.npm_config_global !== "true" || !env.npm_config_global_prefix) return;
  const lib = process.platform === "win32" ? "" : "lib";
  const place = path.join(env.npm_config_global_prefix, lib, "node_modules", "baton");
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink() || realpathSync(place) !== realpathSync(".")) return;
  unlinkSync(place);
  mkdirSync(place);
}

/** `npm pack` prints the tarball's name, which scripts read, so all else goes to standard error. */
function npm(/** @type {string} */ words) {
  const local = { npm_config_global: "false", npm_config_location: "project", npm_config_dry_run: "false" };
  execSync(`npm ${words}`, { stdio: ["ignore", 2, 2], env: { ...env, ...local } });
}

undoGlobalLink();
// An install from a git URL runs this twice.
if (["pack", "publish"].includes(env.npm_command ?? "") || !BUILT.every((file) => existsSync(file))) {
  if (!existsSync("node_modules/wxt")) npm("ci --include=dev --ignore-scripts --prefer-offline --loglevel=error");
  npm("run --silent build");
  npm("run --silent build:firefox");
}
