import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { findViolations } from "../../scripts/layer-rule";

const check = (sources) => findViolations(new Map(Object.entries(sources)));

describe("the layers", () => {
  it("let a folder import itself and lower layers, and an entrypoint import any of them", () => {
    expect(
      check({
        "lib/text/words.ts": [],
        "lib/vfs/tree.ts": ["./scope", "../text/words.ts", "@/lib/threads/state"],
        "entrypoints/popup/main.tsx": ["./view", "@/lib/ui/button"],
      }),
    ).toEqual([]);
  });

  it.each(["../vfs/tree", "../vfs/tree.ts", "../vfs/tree.js", "../vfs", "@/lib/vfs/tree", "~/lib/vfs/tree?worker"])(
    "refuse a higher layer imported as %s",
    (specifier) => {
      expect(check({ "lib/threads/state.ts": [specifier], "lib/vfs/tree.ts": [] })).toEqual([
        `lib/threads/state.ts imports "${specifier}": lib/vfs is in a higher layer than lib/threads`,
      ]);
    },
  );

  it("refuse another folder of the same layer", () => {
    expect(check({ "lib/search/rank.ts": ["../crystals/form"] })).toEqual([expect.stringContaining("same layer")]);
  });

  it.each(["entrypoints", "companion", "tests", "bench"])("keep lib from importing %s", (root) => {
    expect(check({ "lib/ui/a.ts": [`@/${root}/b`] })).toEqual([expect.stringContaining(`never imports ${root}`)]);
  });

  it("keep entrypoints apart, whether files or folders", () => {
    expect(check({ "entrypoints/worker.ts": ["./popup/view"], "entrypoints/popup/main.ts": ["../worker"] })).toEqual([
      expect.stringContaining("one entrypoint never imports another"),
      expect.stringContaining("one entrypoint never imports another"),
    ]);
  });

  it("refuse an unknown folder, or code with no folder, in lib", () => {
    expect(check({ "lib/misc/a.ts": [], "lib/loose.ts": [], "lib/README.md": [] })).toEqual([
      expect.stringContaining("lib/misc has no layer"),
      expect.stringContaining("lib/loose.ts"),
    ]);
  });

  it("ignore packages and assets", () => {
    const imports = ["zod", "@noble/hashes/sha2.js", "#imports", "../ui/look.css", "../ui/a.ts?raw", "@/tests/a.json"];
    expect(check({ "lib/text/words.ts": imports, "lib/ui/look.css": [] })).toEqual([]);
  });
});

describe("import cycles", () => {
  it("are reported once, with every step and no bystander", () => {
    expect(
      check({
        "companion/start.ts": ["./a.schema"],
        "companion/a.schema.ts": ["./b"],
        "companion/b/index.ts": ["../a.schema"],
      }),
    ).toEqual(['Import cycle:\n  companion/a.schema.ts imports "./b"\n  companion/b/index.ts imports "../a.schema"']);
  });

  it("include a file that imports itself", () => {
    expect(check({ "lib/ui/index.ts": ["."] })).toHaveLength(1);
  });

  it("do not include two routes to one file", () => {
    expect(check({ "lib/ui/a.ts": ["./b", "./c"], "lib/ui/b.ts": ["./c"], "lib/ui/c.ts": [] })).toEqual([]);
  });
});

describe("npm run layers", { timeout: 30_000 }, () => {
  function run(files) {
    const cwd = mkdtempSync(path.join(tmpdir(), "baton-layers-"));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    for (const [file, text] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(cwd, file)), { recursive: true });
      writeFileSync(path.join(cwd, file), text);
    }
    const command = ["node_modules/tsx/dist/cli.mjs", "scripts/check-layers.ts"].map((file) => path.resolve(file));
    return spawnSync(process.execPath, command, { cwd, encoding: "utf8" });
  }

  it("fails on every way of writing an import", () => {
    const lines = [
      'import "../ui/0";',
      'import type { A } from "../ui/1";',
      'export { b } from "../ui/2";',
      'export type * from "../ui/3";',
      'export {} from "../ui/4";',
      'const c = () => import("../ui/5");',
      "const d = () => import(`../ui/6`);",
      'type E = import("../ui/7").E;',
    ];
    const { status, stderr } = run({ "lib/text/words.tsx": lines.join("\n") });
    expect(status).toBe(1);
    for (const index of lines.keys()) expect(stderr).toContain(`lib/text/words.tsx imports "../ui/${index}"`);
  });

  it("passes when an import is only mentioned in a comment", () => {
    expect(run({ "lib/text/words.ts": '// import "../ui/a";' }).status).toBe(0);
  });

  it("fails on a file that it cannot parse", () => {
    const { status, stderr } = run({ "lib/text/words.ts": "import {" });
    expect(status).toBe(1);
    expect(stderr).toContain("lib/text/words.ts cannot be parsed");
  });
});
