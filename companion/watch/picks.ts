import path from "node:path";
import * as z from "../../lib/events/zod";
import { jsonIn, privateFolder, writeWhole } from "../files";

const Pick = z.object({
  kind: z.enum(["transcripts", "repository"]),
  path: z.string(),
  /** Transcripts last written, and commits made, before this are left out. */
  since: z.number(),
});
export type Pick = z.infer<typeof Pick>;

const Picks = z.object({ version: z.literal(1), picks: z.array(Pick) });

export const watchFolder = (home: string): string => path.join(home, "watch");
const fileIn = (home: string): string => path.join(watchFolder(home), "picks.json");

/** What the user has asked `baton watch` to follow. */
export function readPicks(home: string): Pick[] {
  const { data } = Picks.safeParse(jsonIn(fileIn(home)) ?? { version: 1, picks: [] });
  if (!data) throw new Error(`${fileIn(home)} is damaged, or is from a newer Baton. Update Baton, or delete the file.`);
  return data.picks;
}

export function writePicks(home: string, picks: Pick[]): void {
  privateFolder(watchFolder(home));
  writeWhole(fileIn(home), `${JSON.stringify({ version: 1, picks }, null, 2)}\n`);
}
