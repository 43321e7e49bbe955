import { browser } from "wxt/browser";
import type { Observation } from "../events/observation";
import type { Packet, Plan, ThreadChoice } from "../handoff/plan";
import type { Fault } from "../sites/whole/endpoint";
import type { Finding } from "../sites/work/work-site";
import type { ScopeLevel } from "../store/access";
import type { KeptOut } from "../store/intake/capture";
import { errorIn, noReply } from "./failed-reply";
import type { PreviewRequest, SiteRequest, WholeRequest } from "./requests";

const TRIES = 4;
const RETRY_MS = 200;

export interface SiteAnswers {
  standing: { isStarted: boolean; isPaused: boolean };
  /** Whether the tab now has a mark on the toolbar icon. */
  health: boolean;
  observe: unknown;
  find: unknown;
  enter: unknown;
  limit: ThreadChoice | undefined;
  plan: Plan;
  packet: Packet | undefined;
  choices: ThreadChoice[];
  undo: unknown;
  pasted: unknown;
  pasteUpdate: unknown;
  continue: unknown;
  access: ScopeLevel;
  /** The ticket for its preview. */
  run: string | undefined;
}

export type Reply = { answer: unknown } | { error: string };

type Request =
  | Exclude<SiteRequest, { type: "observe" }>
  | { type: "observe"; observation: Observation; chatIds: string[] }
  | { type: "find"; finding: Finding };

/** The service worker may be starting, or may die before it answers. Every request is safe to repeat. */
async function send(message: unknown): Promise<unknown> {
  for (let tries = 1; ; tries++) {
    const reply: Reply | undefined = await browser.runtime.sendMessage(message).catch((error: unknown) => {
      if (tries === TRIES || !browser.runtime?.id) throw error;
    });
    if (reply && "error" in reply) throw errorIn(reply);
    if (reply) return reply.answer;
    if (tries === TRIES) throw noReply();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS * tries));
  }
}

/** From a content script. */
export const askBackground = <Type extends Request["type"]>(
  request: Request & { type: Type },
): Promise<SiteAnswers[Type]> => send(request) as Promise<SiteAnswers[Type]>;

/** The output of a run, exactly as it would go into the composer of `site`. */
export interface Preview {
  site: string;
  level: ScopeLevel;
  text: string;
}

/** From the preview of a run. */
export const askAsPreview = (request: PreviewRequest): Promise<Preview | undefined> =>
  send(request) as Promise<Preview | undefined>;

/** From one of our own pages: has the background see queued work through, even if the page closes. */
export const wakeBackground = (): Promise<unknown> => send({ type: "wake" });

/** From the panel: has the background follow the schedule of backups as it now is, and if it is on, make one. */
export const startScheduledBackup = (): Promise<unknown> => send({ type: "backUp" });

/** From the panel: has the background start or end the link, as its settings now say. */
export const followLinkSettings = (): Promise<unknown> => send({ type: "link" });

export type WholeOutcome = "whole" | "partial" | "temporary" | KeptOut | Fault;

/**
 * From one of our own pages: has the chat in a tab read from its site, or joins or cancels the read that is under way.
 * Resolves to how that read ended, and to nothing if there was none.
 */
export const askForWholeChat = (request: Omit<WholeRequest, "type">): Promise<WholeOutcome | undefined> =>
  send({ type: "wholeChat", ...request }) as Promise<WholeOutcome | undefined>;
