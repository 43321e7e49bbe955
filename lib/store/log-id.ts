import { putMeta, readMeta, write } from "./database";

/** Tells this store from any other, also from one that was restored from its backup. Not to be called inside `write`. */
export const logId = async (): Promise<string> =>
  (await readMeta("logId")) ??
  write(async () => {
    const id = (await readMeta("logId")) ?? crypto.randomUUID();
    await putMeta("logId", id);
    return id;
  });
