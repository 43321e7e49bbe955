import * as z from "../events/zod";
import { db, write } from "./database";
import { notePause } from "./pauses";
import { readSettings } from "./settings";

/** What programs on this computer may do. No backup holds it, so that no file can open the link. */
const LinkSettings = z.object({
  level: z._default(z.enum(["none", "thread", "everything"]), "none"),
  /** The one thread, at that level. */
  thread: z.optional(z.string()),
  mayAdd: z._default(z.boolean(), true),
});
export type LinkSettings = z.infer<typeof LinkSettings>;

const ROW = "link";

export const readLinkSettings = async (): Promise<LinkSettings> =>
  LinkSettings.parse((await db.settings.get(ROW)) ?? {});

export const changeLinkSettings = (change: Partial<LinkSettings>): Promise<void> =>
  write(async () => {
    await db.settings.put({ ...(await readLinkSettings()), ...change }, ROW);
    // A pause may be older than the record of pauses.
    await notePause((await readSettings()).isPaused);
  });
