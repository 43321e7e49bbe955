import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import config from "@/wxt.config";

const manifest = config.manifest({ mode: "production" });

test("the manual gives a reason for each permission of the manifest, and for no other", () => {
  const [, section] = /^## Permissions\n(.*?)^## /ms.exec(readFileSync("docs/privacy.md", "utf8"));
  const explained = [...section.matchAll(/^\|(.+)\| \w.+\|$/gm)].flatMap(
    ([, names]) => names.match(/(?<=`)[^`, ]+(?=`)/g) ?? [],
  );
  const hosts = manifest.host_permissions.map((pattern) => pattern.replace(/^https:\/\/(?:\*\.)?|\/\*$/g, ""));
  const asked = [
    ...manifest.permissions,
    ...(manifest.optional_permissions ?? []),
    ...hosts,
    ...manifest.optional_host_permissions,
  ];
  expect(explained.toSorted()).toEqual(asked.toSorted());
});

test("no site or other extension is let in by the manifest", () => {
  expect(manifest).not.toHaveProperty("externally_connectable");
  expect(manifest.web_accessible_resources.flatMap(({ resources }) => resources)).toEqual(["run-preview.html"]);
  expect(manifest.content_security_policy.extension_pages).toMatch(
    /^default-src 'self'; script-src 'self' 'wasm-unsafe-eval';.* img-src 'self' data:;/,
  );
});
