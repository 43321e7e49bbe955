import { browser } from "wxt/browser";
import type { Client } from "@/lib/browser/link/connection";
import { importForLink, runForLink, shareOfImport } from "@/lib/browser/link/hosted";
import { followLink, LINK_ALARM } from "@/lib/browser/link/life";
import { fileNote } from "@/lib/link/notes";
import type { LinkAnswers, LinkRequest } from "@/lib/link/requests";
import { requireOpen, scopeOfLink } from "@/lib/link/scope";
import { takeWatched } from "@/lib/link/watched";
import { LinkError } from "@/lib/link/wire";
import { LIMITS } from "@/lib/shell/options";
import { type LinkSettings, readLinkSettings } from "@/lib/store/link-settings";
import { readSettings } from "@/lib/store/settings";
import { catchUpLive, settle } from "@/lib/threads/pipeline";
import { followCapture, workThroughQueue } from "./jobs";

async function status(settings: LinkSettings): Promise<LinkAnswers["status"]> {
  return {
    version: browser.runtime.getManifest().version,
    scope: (await scopeOfLink(settings)).level === "none" ? "none" : settings.level,
    mayAdd: settings.mayAdd,
    isPaused: (await readSettings()).isPaused,
  };
}

async function answerLink(request: LinkRequest, client: Client): Promise<unknown> {
  const settings = await readLinkSettings();
  if (settings.level === "none") throw new LinkError("refused", "The link is off in Baton's Settings.");
  if (request.type === "status") return status(settings);
  if (request.type === "run") {
    await catchUpLive();
    const scope = requireOpen(await scopeOfLink(settings));
    return runForLink(client.lock, request.script, { scope, limits: request.isBrief ? LIMITS.agent : LIMITS.script });
  }
  if (!settings.mayAdd)
    throw new LinkError("refused", "The link may only read. Let it add in Baton's Settings, under Coding agents.");
  switch (request.type) {
    case "note":
    case "report":
      return fileNote(request, requireOpen(await scopeOfLink(settings))).finally(followCapture);
    case "watched":
      return takeWatched(request.found).finally(workThroughQueue);
    case "upload":
      for (const piece of request.pieces) client.upload.add(piece);
      return undefined;
    case "import":
      client.share = () => shareOfImport(client.lock);
      return importForLink(client.lock, client.upload.take());
    case "settle":
      return settle().finally(workThroughQueue);
  }
}

export const followLinkSettings = (): Promise<void> => followLink(answerLink);

/** Call as the service worker starts. */
export function keepLink(): void {
  browser.alarms.onAlarm.addListener(({ name }) => {
    if (name === LINK_ALARM) void followLinkSettings();
  });
  void followLinkSettings();
}
