import * as z from "../events/zod";
import { grantGlobally, readGrants } from "../store/access";
import { db, write } from "../store/database";

/** What the user may set for a model's commands. */
export const LIMIT_RANGES = { outputKiB: { min: 1, max: 256 }, seconds: { min: 1, max: 60 } };

const within = ({ min, max }: { min: number; max: number }) => z.optional(z.int().check(z.gte(min), z.lte(max)));

const AskSettings = z.object({
  /** Each is missing while the shell's own default for a model holds. */
  outputKiB: within(LIMIT_RANGES.outputKiB),
  seconds: within(LIMIT_RANGES.seconds),
  usesWikipedia: z._default(z.boolean(), false),
});
export type AskSettings = z.infer<typeof AskSettings>;

const ROW = "ask";

export const readAskSettings = async (): Promise<AskSettings> => AskSettings.parse((await db.settings.get(ROW)) ?? {});

export const changeAskSettings = (change: Partial<AskSettings>): Promise<unknown> =>
  write(async () => db.settings.put(AskSettings.parse({ ...(await readAskSettings()), ...change }), ROW));

/** A long article is read with the shell, so this gives models the narrowest scope unless they have one. */
export async function turnOnWikipedia(): Promise<void> {
  await changeAskSettings({ usesWikipedia: true });
  if ((await readGrants()).global === "none") await grantGlobally("chat");
}
