import { readMeta } from "../store/database";
import type { Thread } from "../store/rows";
import { type HandoffMode, type PacketSize, readSettings } from "../store/settings";
import { threadsAbout } from "../threads/about";
import { currentThread, findThread, latestThreads, threadWith } from "../threads/lookup";
import { catchUpLive } from "../threads/pipeline";
import { isOffered } from "../threads/standing";
import { accessAt } from "../vfs/access";
import { readPacket } from "../vfs/read-packet";
import type { Place } from "../vfs/scope";
import { modeOn } from "./disclosure";
import { occasionFor } from "./occasion";

const MOST_CHOICES = 8;

export interface ThreadChoice {
  id: string;
  title: string;
}

export interface Packet {
  thread: ThreadChoice;
  size: PacketSize;
  text: string;
}

/** What a new chat gets. */
export interface Plan {
  mode: HandoffMode;
  /** To paste without being asked. `at` is the time of the occasion. */
  automatic?: Packet & { at: number; isRequested: boolean };
}

export const choiceOf = ({ id, title }: Thread): ThreadChoice => ({ id, title });

/** `chat` is where the packet goes, if its AI could ask for a command there. The chat will join the packet's thread. */
async function packetFrom(thread: Thread, size: PacketSize, chat?: Place): Promise<Packet> {
  const access = chat && (await accessAt({ ...chat, thread: thread.id }));
  return { thread: choiceOf(thread), size, text: await readPacket(thread.id, size, access?.level) };
}

export async function planFor(site: string, chat?: Place): Promise<Plan> {
  await catchUpLive();
  const [settings, lastSent, limit, request, undoneAt] = await Promise.all([
    readSettings(),
    readMeta("lastSent"),
    readMeta("limit"),
    readMeta("request"),
    readMeta("undoneAt"),
  ]);
  const mode = modeOn(settings, site);
  const carry = occasionFor(site, mode, { lastSent, limit, request, undoneAt }, Date.now());
  const thread = carry && (await ("thread" in carry ? findThread(carry.thread) : threadWith(carry.event)));
  if (!carry || !thread) return { mode };
  const isRequested = "thread" in carry;
  if (!isRequested && !isOffered(thread)) return { mode };
  const packet = await packetFrom(thread, settings.packetSize, chat);
  return { mode, automatic: { ...packet, at: carry.at, isRequested } };
}

/** A thread's packet; by default the current thread's, at the usual size. A private thread must be named. */
export async function packetFor(id?: string, size?: PacketSize, chat?: Place): Promise<Packet | undefined> {
  await catchUpLive();
  const thread = await (id === undefined ? currentThread(({ isPrivate }) => !isPrivate) : findThread(id));
  return thread && packetFrom(thread, size ?? (await readSettings()).packetSize, chat);
}

/** The threads that a draft may continue, the likeliest first, and then the latest work. */
export async function choicesFor(draft: string): Promise<ThreadChoice[]> {
  const isChoice = (thread: Thread): boolean => !thread.isSample && isOffered(thread);
  const likely = draft.trim() ? (await threadsAbout(draft)).filter(isChoice) : [];
  const latest = await latestThreads(MOST_CHOICES, (thread) => isChoice(thread) && !thread.isOneOff);
  return [...new Map([...likely, ...latest].map((thread) => [thread.id, choiceOf(thread)])).values()].slice(
    0,
    MOST_CHOICES,
  );
}
