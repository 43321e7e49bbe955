import { existsSync } from "node:fs";
import path from "node:path";
import { API, ASSETS, SITES } from "../addresses.js";
import { createApi } from "./api.js";
import { OUTPUT } from "./build.js";

const HEADERS = { gemini: { "content-security-policy": "require-trusted-types-for 'script'" } };

const documentFor = (options) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${SITES[options.site].name}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${ASSETS}style.css">
<script type="application/json" id="stand-in-options">${JSON.stringify(options).replaceAll("<", "\\u003c")}</script>
<script type="module" src="${ASSETS}main.js"></script>
</head>
<body><div id="root"></div></body>
</html>`;

export async function routeSite(context, site, backend) {
  if (!existsSync(path.join(OUTPUT, "main.js"))) throw new Error("Stand-in: call buildStandIns() first");

  await context.route(`${SITES[site].origin}/**`, (route, request) => {
    const { pathname } = new URL(request.url());
    if (pathname.startsWith(ASSETS)) return route.fulfill({ path: path.join(OUTPUT, path.basename(pathname)) });
    if (pathname.startsWith(API)) {
      const { layout, ...details } = request.postDataJSON();
      const api = createApi(backend, { site, markup: `${site}/${layout}`, page: request.frame().page() });
      return route.fulfill({
        contentType: "application/json",
        body: JSON.stringify(api[path.basename(pathname)](details)),
      });
    }
    if (!request.isNavigationRequest()) return route.fulfill({ status: 404, json: { detail: "Not found" } });
    return route.fulfill({
      contentType: "text/html; charset=utf-8",
      headers: HEADERS[site],
      body: documentFor(backend.options(site)),
    });
  });
}
