import { fileURLToPath } from "node:url";
import { defineConfig } from "wxt";
import { FIREFOX_ID } from "./lib/link/names";
import { CHAT_SITES, matchesOf, SITES } from "./lib/sites/registry";
import { localeFiles } from "./scripts/locale-files";
import { noticesPlugin, writeNotices } from "./scripts/notices";
import { RUNTIME_SCRIPT, runtimeFiles } from "./scripts/runtime-files";

/** Fixes the extension's id. The store belongs to the id, which would otherwise change when the folder moves. */
const PUBLIC_KEY =
  "MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAknwG24mJflW4TpkW/Toh6eL2sBsr8HIw7GFxaxivp0UclgmPk0fa5xn4UW2lciUOFmwU7tZkTClaDYHzQm99g7cl08XYD39WlSOYikQDI5o4J9DB6wViRMPXYNFJD365bZS7roPtH7qqRYg52lkfbfFZ541/bUPRwe1x1cRQQ8N3ySjlB19bA13OZr8QlfLN5tZ68bAUp3d2F+HzH2HwP6cl3hopz3W1OQ4GsQJifkMAV5latfN70P8QU1EDYDXzCfrubiq7hmsOtPJnC5Kodn4XDx5NaxH0n0BVmHQaeQl6D/wgbrHyFHiWKzBxHtlPHg0gWzzpV2iyXq8KHUIFEQIDAQAB";

/** See lib/browser/run-flag.ts. */
const hasRunButton = ({ mode, browser }: { mode: string; browser: string }): boolean =>
  !mode.startsWith("store") && browser !== "firefox";

/** The Chrome Web Store gives its own id, and refuses an upload that has a key. */
const chromium = (mode: string) => ({
  ...(mode !== "store-zip" && { key: PUBLIC_KEY }),
  minimum_chrome_version: "128",
});
const CHROMIUM_PERMISSIONS = ["offscreen", "sidePanel"];

const FIREFOX = {
  browser_specific_settings: {
    gecko: {
      id: FIREFOX_ID,
      // The first to let a content script set `adoptedStyleSheets` (Mozilla's bug 1751346), as the chip does.
      strict_min_version: "153.0",
      // Mozilla counts whatever leaves the add-on, and a packet does: it quotes chats and pages, and names its sources.
      data_collection_permissions: { required: ["personalCommunications", "websiteContent", "browsingActivity"] },
    },
  },
};

export default defineConfig({
  imports: false,
  publicDir: "assets/public",
  manifest: ({ mode, browser }) => ({
    ...(browser === "firefox" ? FIREFOX : chromium(mode)),
    name: "Baton",
    // Firefox would put the button away in its Extensions menu.
    action: { default_title: "Baton", ...(browser === "firefox" && { default_area: "navbar" }) },
    options_ui: { page: "sidepanel.html#settings", open_in_tab: true },
    description: "__MSG_description__",
    default_locale: "en",
    incognito: "not_allowed",
    // docs/privacy.md gives the reason for each.
    permissions: [
      "activeTab",
      "alarms",
      "clipboardWrite",
      "contextMenus",
      "nativeMessaging",
      "offscreen",
      "scripting",
      "sidePanel",
      "unlimitedStorage",
    ].filter((name) => browser !== "firefox" || !CHROMIUM_PERMISSIONS.includes(name)),
    optional_permissions: ["downloads"],
    host_permissions: matchesOf(SITES),
    optional_host_permissions: ["http://*/*", "https://*/*"],
    content_security_policy: {
      // The embedder is packaged WebAssembly. A language model may be at any address that the user gives.
      extension_pages:
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' http: https:; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'",
    },
    commands: {
      "insert-packet": { suggested_key: { default: "Alt+Shift+K" }, description: "__MSG_commandInsert__" },
      "save-page": { suggested_key: { default: "Alt+Shift+S" }, description: "__MSG_savePage__" },
      "save-selection": { suggested_key: { default: "Alt+Shift+H" }, description: "__MSG_saveSelection__" },
    },
    // A changing address keeps sites from telling that Baton is installed.
    ...(hasRunButton({ mode, browser }) && {
      web_accessible_resources: [
        { resources: ["run-preview.html"], matches: matchesOf(CHAT_SITES), use_dynamic_url: true },
      ],
    }),
  }),
  zip: {
    artifactTemplate: "baton-{{version}}-{{browser}}.zip",
    // Mozilla's reviewers build it again from these.
    excludeSources: ["bench/**", "training/**", "tests/**", "test-results/**", "*.tgz"],
  },
  hooks: {
    "entrypoints:resolved": ({ config }, entrypoints) => {
      for (const entrypoint of entrypoints)
        entrypoint.skipped ||= !hasRunButton(config) && entrypoint.name === "run-preview";
    },
    "build:manifestGenerated": (_, manifest) => {
      if (manifest.sidebar_action)
        Object.assign(manifest.sidebar_action, { default_icon: manifest.icons, open_at_install: false });
    },
    "build:done": ({ config }) => writeNotices(config.outDir),
    "build:publicAssets": (_, files) => {
      files.push(...localeFiles(), ...runtimeFiles());
    },
  },
  vite: () => ({
    plugins: [noticesPlugin()],
    build: { chunkSizeWarningLimit: 2000, modulePreload: { polyfill: false } },
    resolve: {
      alias: {
        "node:zlib": fileURLToPath(new URL("./lib/shell/no-zlib.ts", import.meta.url)),
        "onnxruntime-web/wasm": RUNTIME_SCRIPT,
      },
    },
  }),
});
