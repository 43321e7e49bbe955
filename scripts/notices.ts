import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Plugin } from "vite";

const PACKAGE = /^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/.][^/]*)\//;
const LICENCE_FILE = /^(?:licen[cs]e|copying|notice)/i;

const bundled = new Set<string>();

/** Notes each package that goes into a bundle. A build can have many, so the list is written at its end. */
export const noticesPlugin = (): Plugin => ({
  name: "notices",
  generateBundle(_, bundle) {
    const ids = Object.values(bundle).flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
    for (const id of ids) {
      const folder = PACKAGE.exec(id.replaceAll("\\", "/"))?.[1];
      if (folder) bundled.add(folder);
    }
  },
});

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => readFileSync(path.join(folder, entry.name), "utf8").trim());
  return [`## ${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** The licences of the bundled packages ask that their notices go with every copy. */
export function writeNotices(output: string): void {
  const notices = [...new Set([...bundled].map(noticeOf))].sort();
  writeFileSync(path.join(output, "NOTICES.txt"), `# Software that this build includes\n\n${notices.join("\n\n")}\n`);
  bundled.clear();
}
