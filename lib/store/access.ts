import * as z from "../events/zod";
import { db, write } from "./database";

/** From the narrowest to the widest. */
export const ScopeLevel = z.enum(["none", "chat", "thread", "everything"]);
export type ScopeLevel = z.infer<typeof ScopeLevel>;
export type OpenLevel = Exclude<ScopeLevel, "none">;

const widthOf = (level: ScopeLevel): number => ScopeLevel.options.indexOf(level);

export const narrower = (a: ScopeLevel, b: ScopeLevel): ScopeLevel => (widthOf(a) <= widthOf(b) ? a : b);

/** What models may read. A chat with no entry follows its thread, and a thread with none follows `global`. */
const Grants = z.object({
  global: z._default(ScopeLevel, "none"),
  /** By thread id. */
  threads: z._default(z.record(z.string(), ScopeLevel), {}),
  /** By `containerName`, since a new chat has a name before anything of it is stored. */
  chats: z._default(z.record(z.string(), ScopeLevel), {}),
});
export type Grants = z.infer<typeof Grants>;

const ROW = "access";

export const readGrants = async (): Promise<Grants> => Grants.parse((await db.settings.get(ROW)) ?? {});

/** The narrowest level that any of these names has. Chats and threads that were merged may bring one each. */
export function levelOf(levels: Record<string, ScopeLevel>, names: readonly string[]): ScopeLevel | undefined {
  const set = names.flatMap((name) => (Object.hasOwn(levels, name) && levels[name]) || []);
  return set.length ? set.reduce(narrower) : undefined;
}

export const grantGlobally = (level: ScopeLevel): Promise<unknown> =>
  write(async () => db.settings.put({ ...(await readGrants()), global: level }, ROW));

/** As `grant`, for a caller that is inside `write`. */
export async function putGrant(kind: "threads" | "chats", names: readonly string[], level?: ScopeLevel): Promise<void> {
  const grants = await readGrants();
  const others = Object.entries(grants[kind]).filter(([name]) => !names.includes(name));
  const own = level ? names.map((name) => [name, level]) : [];
  await db.settings.put({ ...grants, [kind]: Object.fromEntries([...others, ...own]) }, ROW);
}

/** Sets one chat's or thread's level under all its names. With no level, it inherits again. */
export const grant: typeof putGrant = (...change) => write(() => putGrant(...change));

/** A chat that was given a level before it had its id keeps the level under it. */
export async function carryGrant(names: readonly string[]): Promise<void> {
  const { chats } = await readGrants();
  const level = levelOf(chats, names);
  if (level && names.some((name) => chats[name] !== level)) await grant("chats", names, level);
}

/** Takes back every chat's and thread's own level. */
export const clearGrants = (): Promise<unknown> =>
  write(async () => db.settings.put({ ...(await readGrants()), threads: {}, chats: {} }, ROW));
