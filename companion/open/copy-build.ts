import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import type { Profile } from "./profile";

/**
 * The browser runs a copy, because every build empties its output folder, even while the browser is open.
 * The profile must not be open.
 */
export function copyBuild(build: string, { folder, extension }: Profile): void {
  if (!existsSync(path.join(build, "manifest.json")))
    throw new Error(`There is no build in ${build}. Run: npm run build`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!existsSync(extension) || hashCode(extension) !== hashCode(build)) forgetServiceWorkers(folder);
  rmSync(extension, { recursive: true, force: true });
  cpSync(build, extension, { recursive: true });
}

/**
 * Chromium 156 keeps running an extension's old service worker from its cache, across restarts, and renaming the
 * script can leave it with no worker at all. Sites register theirs again on the next visit. CacheStorage, beside
 * these two folders, holds data and stays.
 */
function forgetServiceWorkers(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
    for (const cache of ["Database", "ScriptCache"]) {
      rmSync(path.join(folder, entry.name, "Service Worker", cache), { recursive: true, force: true });
    }
  }
}

/** Covers every script, because those that the worker imports are cached with it. */
function hashCode(extension: string): string {
  const hash = createHash("sha256");
  const files = readdirSync(extension, { recursive: true, encoding: "utf8" });
  for (const file of files.filter((name) => name === "manifest.json" || /\.m?js$/.test(name)).sort()) {
    hash.update(file).update(readFileSync(path.join(extension, file)));
  }
  return hash.digest("hex");
}
