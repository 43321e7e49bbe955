import { fileURLToPath } from "node:url";
import { ASSETS } from "../addresses.js";

const PAGE = fileURLToPath(new URL("../page/", import.meta.url));
export const OUTPUT = fileURLToPath(new URL("../../../.output/standins/", import.meta.url));

/** Bundles the page scripts into .output/standins, with a chunk for each editor. */
export async function buildStandIns() {
  // Test workers import this file too, and have no use for Vite.
  const { build } = await import("vite");
  await build({
    configFile: false,
    root: PAGE,
    base: ASSETS,
    logLevel: "warn",
    define: { "process.env.NODE_ENV": '"production"' },
    build: {
      outDir: OUTPUT,
      emptyOutDir: true,
      modulePreload: false,
      cssCodeSplit: false,
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      rolldownOptions: {
        input: `${PAGE}main.js`,
        output: { entryFileNames: "main.js", chunkFileNames: "[name]-[hash].js", assetFileNames: "[name][extname]" },
      },
    },
  });
}
