import { containerName } from "../events/event";
import * as z from "../events/zod";
import { db, write } from "./database";
import { notePause } from "./pauses";

export const PacketSize = z.enum(["small", "medium", "large"]);
export type PacketSize = z.infer<typeof PacketSize>;

export const HandoffMode = z.enum(["automatic", "offer", "off"]);
export type HandoffMode = z.infer<typeof HandoffMode>;

/** The sites that Start covered before Baton kept a list of them. */
const FIRST_SITES = ["chatgpt", "claude", "gemini", "github", "youtube", "notion"];

const Settings = z.object({
  /** When the user pressed Start. Nothing is captured without it. */
  startedAt: z.optional(z.number()),
  /** The sites that the user agreed to. One that an update adds is not read until it is among them. */
  askedSites: z._default(z.array(z.string()), FIRST_SITES),
  /** Added sites that the user chose to keep off. They are not asked about again. */
  declinedSites: z._default(z.array(z.string()), []),
  isPaused: z._default(z.boolean(), false),
  pausedSites: z._default(z.array(z.string()), []),
  /** The `containerName` of each. */
  pausedChats: z._default(z.array(z.string()), []),
  /** By site; automatic where not set. */
  handoff: z._default(z.record(z.string(), HandoffMode), {}),
  packetSize: z._default(PacketSize, "medium"),
  recordsPrivateRepositories: z._default(z.boolean(), true),
});
export type Settings = z.infer<typeof Settings>;

const ROW = "user";

export const readSettings = async (): Promise<Settings> => Settings.parse((await db.settings.get(ROW)) ?? {});

export function changeSettings(change: (settings: Settings) => Partial<Settings>): Promise<void> {
  return write(async () => {
    const settings = await readSettings();
    const changed = { ...settings, ...change(settings) };
    await db.settings.put(changed, ROW);
    if (changed.isPaused !== settings.isPaused) await notePause(changed.isPaused);
  });
}

export const isStartedOn = ({ startedAt, askedSites }: Settings, site: string): boolean =>
  startedAt !== undefined && askedSites.includes(site);

export type Pause = "all" | "site" | "chat";

/** Why a chat is not being captured, the widest reason first. `chatIds` are all the ids that it has had. */
export function pauseOf(settings: Settings, source: string, chatIds: readonly string[]): Pause | undefined {
  if (settings.isPaused) return "all";
  if (settings.pausedSites.includes(source)) return "site";
  return isChatPaused(settings, source, chatIds) ? "chat" : undefined;
}

export const isChatPaused = (settings: Settings, source: string, chatIds: readonly string[]): boolean =>
  chatIds.some((id) => settings.pausedChats.includes(containerName(source, id)));

/** The user's answer to whether these sites are recorded. */
export const withSitesOn = (settings: Settings, sites: readonly string[], isOn: boolean): Partial<Settings> => ({
  pausedSites: toggled(settings.pausedSites, sites, !isOn),
  // A paused site is still read, to know what was said meanwhile. One that was never on must not be.
  ...(isOn
    ? { askedSites: toggled(settings.askedSites, sites, true) }
    : { declinedSites: toggled(settings.declinedSites, sites, true) }),
});

export const handoffMode = (settings: Settings, site: string): HandoffMode => settings.handoff[site] ?? "automatic";

/** A list of names with one put in or taken out. */
export const toggled = (list: readonly string[], names: readonly string[], isIn: boolean): string[] => [
  ...list.filter((name) => !names.includes(name)),
  ...(isIn ? names : []),
];
