import * as z from "../../events/zod";
import { Connection } from "../../models/language/connect";
import { db, putMeta, readMeta, write } from "../../store/database";
import { clearTrouble } from "./status";

export const DAILY_TOKENS = { least: 10_000, usual: 200_000 };

const Setup = z.object({
  isOn: z.boolean(),
  connection: Connection,
  dailyTokens: z.number(),
  /** It sends more than reading does, so whoever agreed only to that has it off. */
  writesCrystals: z._default(z.boolean(), false),
});
export type Setup = z.infer<typeof Setup>;

/** Undefined until the user has first turned a model on. */
export const readSetup = async (): Promise<Setup | undefined> =>
  z.optional(Setup).parse(await readMeta("readingSetup"));

/** A key is stored under the address for which it was entered, so no other can be sent it. */
export const keyFor = ({ address }: Pick<Connection, "address">): Promise<string | undefined> =>
  db.secrets.get(address);

/** Keeps this connection's key, and no other. */
export function turnOn(
  connection: Connection,
  dailyTokens: number,
  key: string,
  writesCrystals = false,
): Promise<void> {
  return write(async () => {
    await db.secrets.clear();
    if (key) await db.secrets.put(key, connection.address);
    await putMeta("readingSetup", { isOn: true, connection, dailyTokens, writesCrystals } satisfies Setup);
    await clearTrouble();
  });
}

export function turnOff(): Promise<void> {
  return write(async () => {
    const setup = await readSetup();
    if (setup) await putMeta("readingSetup", { ...setup, isOn: false });
    await clearTrouble();
  });
}

export function setWritesCrystals(writesCrystals: boolean): Promise<void> {
  return write(async () => {
    const setup = await readSetup();
    if (setup) await putMeta("readingSetup", { ...setup, writesCrystals });
  });
}

export const removeKey = (): Promise<void> => write(() => db.secrets.clear());
