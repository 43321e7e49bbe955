import { spawnSync } from "node:child_process";
import * as disk from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MOUNT } from "@/lib/vfs/mount";

const ENV = { PATH: process.env.PATH, LC_ALL: "C.UTF-8", TZ: "UTC" };
/** A tool, and how its GNU (or only) version answers `--version`. */
const VERSIONS = {
  bash: /GNU bash, version [5-9]/,
  ls: /GNU coreutils/,
  grep: /GNU grep/,
  sed: /GNU sed/,
  find: /GNU findutils/,
  diff: /GNU diffutils/,
  gawk: /GNU Awk/,
  jq: /^jq-/,
  xxd: /^xxd/,
  tree: /^tree v2/,
  file: /^file-/,
};

export const missingTools = Object.keys(VERSIONS).filter((name) => {
  const { stdout, stderr } = spawnSync(name, ["--version"], { encoding: "utf8", env: ENV });
  return !VERSIONS[name].test(`${stdout}${stderr}`);
});

/** Of the missing tools, those that a script needs. */
export const missingFor = (script) =>
  missingTools.filter(
    (name) => /bash|ls/.test(name) || new RegExp(`\\b${name.replace("gawk", "awk")}\\b`).test(script),
  );

async function copy(fs, from, to) {
  const stat = await fs.lstat(from);
  if (stat.isSymbolicLink) disk.symlinkSync(await fs.readlink(from), to);
  else if (stat.isFile) disk.writeFileSync(to, await fs.readFileBuffer(from));
  else {
    disk.mkdirSync(to);
    for (const name of await fs.readdir(from)) await copy(fs, `${from}/${name}`, join(to, name));
  }
  if (!stat.isSymbolicLink) disk.chmodSync(to, stat.mode);
  disk.lutimesSync(to, stat.mtime, stat.mtime);
}

/** Real bash and the real tools, over a copy of the tree on disk. Paths are translated both ways. */
export async function realShell(fs) {
  const folder = disk.realpathSync(disk.mkdtempSync(join(tmpdir(), "wesh-")));
  const [tree, scratch, bin] = ["baton", "scratch", "bin"].map((name) => join(folder, name));
  await copy(fs, MOUNT, tree);
  disk.mkdirSync(bin);
  disk.writeFileSync(join(bin, "awk"), '#!/bin/sh\nexec gawk "$@"\n', { mode: 0o755 });
  return {
    run(script) {
      disk.rmSync(scratch, { recursive: true, force: true });
      disk.mkdirSync(scratch);
      const translated = script.replace(/\/tmp\b/g, scratch).replaceAll(MOUNT, tree);
      const env = { ...ENV, HOME: tree, PATH: `${bin}:${ENV.PATH}` };
      const { stdout, stderr, status } = spawnSync("bash", ["--norc", "-c", translated], {
        cwd: tree,
        env,
        stdio: ["ignore", "pipe", "pipe"],
        encoding: "utf8",
      });
      return { stdout: stdout.replaceAll(tree, MOUNT).replaceAll(scratch, "/tmp"), stderr, exitCode: status };
    },
    remove() {
      spawnSync("chmod", ["-R", "u+w", folder]);
      disk.rmSync(folder, { recursive: true });
    },
  };
}
