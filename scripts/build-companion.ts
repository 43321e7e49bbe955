import { chmodSync } from "node:fs";
import { build, type InlineConfig } from "vite";
import { noticesPlugin, writeNotices } from "./notices";

const FOLDER = ".output/companion";

/** Everything is bundled, so the package has no dependencies to install. */
const bundle = (entry: string, name: string, isFirst: boolean): InlineConfig => ({
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  plugins: [noticesPlugin()],
  ssr: { noExternal: true },
  build: {
    ssr: entry,
    target: "node20",
    outDir: FOLDER,
    emptyOutDir: isFirst,
    rolldownOptions: { output: { entryFileNames: name, chunkFileNames: "[name].js" } },
  },
});

await build(bundle("companion/baton.ts", "baton.js", true));
// `baton connect` copies the host out of the package, so it shares no file with the command.
await build(bundle("companion/host.ts", "host.mjs", false));
chmodSync(`${FOLDER}/baton.js`, 0o755);
writeNotices(FOLDER);
