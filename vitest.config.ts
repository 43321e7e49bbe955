import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    include: ["tests/unit/**/*.test.js"],
    setupFiles: ["tests/support/unit-setup.js"],
    testTimeout: 60_000,
    maxWorkers: "100%",
  },
});
