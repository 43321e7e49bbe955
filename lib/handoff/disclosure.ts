import { putMeta, readMeta, write } from "../store/database";
import { type HandoffMode, handoffMode, isStartedOn, readSettings, type Settings } from "../store/settings";
import { findThread } from "../threads/lookup";
import { isOffered } from "../threads/standing";
import { isFresh } from "./occasion";

/** A content script, as the browser identifies it. Its own word for what the user pressed counts for nothing. */
export interface Asker {
  site: string;
  tab: number;
}

/** A site that is paused, or not yet turned on, gets nothing by itself. */
export function modeOn(settings: Settings, site: string): HandoffMode {
  const isPaused = settings.isPaused || settings.pausedSites.includes(site);
  return isPaused || !isStartedOn(settings, site) ? "off" : handoffMode(settings, site);
}

/** Notes that the user, by the shortcut or in the popup, asked for a packet in a tab. */
export const noteInvitation = (asker: Asker, thread?: string): Promise<unknown> =>
  write(() => putMeta("invitation", { ...asker, thread, at: Date.now() }));

async function invitationOf({ site, tab }: Asker): Promise<{ thread?: string } | undefined> {
  const invitation = await readMeta("invitation");
  return invitation?.site === site && invitation.tab === tab && isFresh(invitation.at, Date.now())
    ? invitation
    : undefined;
}

/** Whether a tab may be told of the threads that the chip offers. */
export const mayBeOffered = async (asker: Asker): Promise<boolean> =>
  modeOn(await readSettings(), asker.site) !== "off" || (await invitationOf(asker)) !== undefined;

/** Whether the chip in this tab could offer that thread. */
export async function mayOffer(asker: Asker, id: string): Promise<boolean> {
  const thread = await findThread(id);
  return thread !== undefined && isOffered(thread) && mayBeOffered(asker);
}

/** Whether a tab may have a thread's packet, or with no id the current one's. The user can name any thread. */
export async function mayHavePacket(asker: Asker, id: string | undefined): Promise<boolean> {
  if (id === undefined) return mayBeOffered(asker);
  if (await mayOffer(asker, id)) return true;
  const [request, invitation, thread] = await Promise.all([readMeta("request"), invitationOf(asker), findThread(id)]);
  const requested = request?.target === asker.site && isFresh(request.at, Date.now()) ? request.thread : undefined;
  const named = await Promise.all([requested, invitation?.thread].flatMap((one) => (one ? findThread(one) : [])));
  return thread !== undefined && named.some((one) => one?.id === thread.id);
}
