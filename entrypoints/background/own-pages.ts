import { browser } from "wxt/browser";
import { completeWithinBudget } from "@/lib/ask/model/spend";
import { signalOf } from "@/lib/ask/model/wanted";
import { AskRequest } from "@/lib/ask/requests";
import { readAskSettings } from "@/lib/ask/settings";
import { type LookedUp, type Lookup, lookUp, WIKIPEDIA_ORIGINS } from "@/lib/ask/wikipedia/client";
import { backUpOnSchedule, followSchedule } from "@/lib/browser/backups/schedule";
import { runForModel } from "@/lib/browser/host/runs";
import { openModel } from "@/lib/browser/language-model";
import { WholeRequest } from "@/lib/browser/requests";
import { stayingAwake } from "@/lib/browser/stay-awake";
import * as z from "@/lib/events/zod";
import { LIMITS, type Limits } from "@/lib/shell/options";
import { workThroughQueue } from "./jobs";
import { followLinkSettings } from "./link";
import { answerWholeChat } from "./whole-chat";

const OwnRequest = z.discriminatedUnion("type", [
  z.object({ type: z.literal("wake") }),
  z.object({ type: z.literal("backUp") }),
  z.object({ type: z.literal("link") }),
  WholeRequest,
  AskRequest,
]);

async function limitsForModel(): Promise<Limits> {
  const { outputKiB, seconds } = await readAskSettings();
  return {
    outputBytes: outputKiB ? outputKiB * 1024 : LIMITS.model.outputBytes,
    milliseconds: seconds ? seconds * 1000 : LIMITS.model.milliseconds,
  };
}

async function lookUpIfAllowed(lookup: Lookup): Promise<LookedUp> {
  const isAllowed =
    (await readAskSettings()).usesWikipedia && (await browser.permissions.contains({ origins: WIKIPEDIA_ORIGINS }));
  return isAllowed ? lookUp(lookup) : { failure: "Baton is not allowed to reach Wikipedia." };
}

async function serve(asked: AskRequest | WholeRequest): Promise<unknown> {
  if (asked.type === "wholeChat") return answerWholeChat(asked).finally(workThroughQueue);
  if (asked.type === "askWikipedia") return lookUpIfAllowed(asked.lookup);
  if (asked.type === "askShell")
    return runForModel(asked.script, { ...asked.scope, reader: "model" }, await limitsForModel());
  return completeWithinBudget({ ...asked.request, signal: signalOf(asked.wanted) }, openModel);
}

/** Answers the panel, the popup and the offscreen host. */
export async function answerOwnPage(message: unknown): Promise<unknown> {
  const request = OwnRequest.parse(message);
  if (request.type === "wake") return workThroughQueue();
  if (request.type === "link") return followLinkSettings();
  if (request.type === "backUp") return followSchedule().then(() => backUpOnSchedule({ isAsked: true }));
  return stayingAwake(() => serve(request));
}
