import { redact } from "../events/redact";
import * as z from "../events/zod";
import { Fault } from "../text/fault";
import { ScopeLevel } from "./access";
import { db, write } from "./database";
import type { Mount } from "./mounts";

export const MOST_TABS = 12;
const MOST_COMMANDS = 300;
const LONGEST_COMMAND = 10_000;

const Tab = z.object({
  /** Never used twice. */
  id: z.number(),
  /** What the user knows it by: the lowest that was free. */
  number: z.number(),
  scope: z.object({ level: ScopeLevel, chat: z.optional(z.string()), thread: z.optional(z.string()) }),
  /** As they were when it was opened. */
  mounts: z.array(z.object({ id: z.string(), isWritable: z.boolean() })),
  cwd: z.optional(z.string()),
  /** The oldest first. */
  history: z.array(z.string()),
});
export type Tab = z.infer<typeof Tab>;

const Terminals = z.object({
  tabs: z._default(z.array(Tab), []),
  /** How many tabs were ever opened. */
  opened: z._default(z.number(), 0),
  /** The id of the tab that a panel starts at. */
  lastShown: z.optional(z.number()),
  /** How often the user has forgotten something. A shell from before the last time may still hold it. */
  forgets: z._default(z.number(), 0),
});
export type Terminals = z.infer<typeof Terminals>;

const ROW = "terminals";

export const readTerminals = async (): Promise<Terminals> => Terminals.parse((await db.settings.get(ROW)) ?? {});

async function put(change: (terminals: Terminals) => Partial<Terminals>): Promise<Terminals> {
  const before = await readTerminals();
  const after = { ...before, ...change(before) };
  await db.settings.put(after, ROW);
  return after;
}

const withTab = (tabs: Tab[], id: number, change: (tab: Tab) => Partial<Tab>): Pick<Terminals, "tabs"> => ({
  tabs: tabs.map((tab) => (tab.id === id ? { ...tab, ...change(tab) } : tab)),
});

function withNewTab({ tabs, opened }: Terminals, scope: Tab["scope"], mounts: readonly Mount[]): Partial<Terminals> {
  if (tabs.length >= MOST_TABS) throw new Fault("tooManyTerminals", { values: [MOST_TABS] });
  const id = opened + 1;
  let number = 1;
  while (tabs.some((tab) => tab.number === number)) number++;
  const tab = { id, number, scope, mounts: mounts.map(({ id, isWritable }) => ({ id, isWritable })), history: [] };
  return { tabs: [...tabs, tab], opened: id, lastShown: id };
}

/** Resolves to the new tab's id. */
export const openTab = async (scope: Tab["scope"], mounts: readonly Mount[]): Promise<number> =>
  (await write(() => put((terminals) => withNewTab(terminals, scope, mounts)))).opened;

/** Opens one tab on the first visit, however many panels ask. */
export const openFirstTab = (mounts: readonly Mount[]): Promise<unknown> =>
  write(() => put((terminals) => (terminals.opened ? {} : withNewTab(terminals, { level: "everything" }, mounts))));

export const closeTab = (id: number): Promise<unknown> =>
  write(() => put(({ tabs }) => ({ tabs: tabs.filter((tab) => tab.id !== id) })));

export const noteShown = (id: number): Promise<unknown> => write(() => put(() => ({ lastShown: id })));

/** As in bash, a leading space keeps a command out. So does anything that looks like a secret. */
export async function noteCommand(id: number, script: string): Promise<void> {
  if (script.startsWith(" ") || script.length > LONGEST_COMMAND || redact(script) !== script) return;
  const add = ({ history }: Tab): Partial<Tab> => ({
    history: [...history.filter((earlier) => earlier !== script), script].slice(-MOST_COMMANDS),
  });
  await write(() => put(({ tabs }) => withTab(tabs, id, add)));
}

/** `forgets` is the count that the shell began under. A folder from before a later one is not stored. */
export const noteFolder = (id: number, cwd: string | undefined, forgets: number): Promise<unknown> =>
  write(() => put((now) => (now.forgets === forgets ? withTab(now.tabs, id, () => ({ cwd })) : {})));

/** A command or a folder's name may quote what is being forgotten. Runs inside `write`. */
export const blankTerminals = (): Promise<unknown> =>
  put(({ tabs, forgets }) => ({
    tabs: tabs.map(({ cwd, ...tab }) => ({ ...tab, history: [] })),
    forgets: forgets + 1,
  }));

/** The mounts that a tab reaches now: never more than it was opened with, nor more than the user still allows. */
export const mountsOf = (tab: Tab, mounts: readonly Mount[]): Mount[] =>
  mounts.flatMap((mount) => {
    const given = tab.mounts.find(({ id }) => id === mount.id);
    return given ? { ...mount, isWritable: given.isWritable && mount.isWritable } : [];
  });
