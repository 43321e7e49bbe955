import { Connection } from "../lib/models/language/connect";

/** The language model that BATON_MODEL_ADDRESS, _NAME, _KEY and _API describe, if any. */
export function configuredModel({ env } = process): { connection: Connection; key: string } | undefined {
  if (!env.BATON_MODEL_ADDRESS) return undefined;
  const connection = Connection.parse({
    api: env.BATON_MODEL_API ?? "openai",
    address: env.BATON_MODEL_ADDRESS,
    model: env.BATON_MODEL_NAME ?? "",
  });
  return { connection, key: env.BATON_MODEL_KEY ?? "" };
}
