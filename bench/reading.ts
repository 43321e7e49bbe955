// Shows what a language model changes in the state of some cases: npm run bench:reading -- CASE...
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { connect } from "../lib/models/language/connect";
import { db } from "../lib/store/database";
import { STATE_LISTS } from "../lib/store/statements";
import { importFile } from "../lib/threads/import/import-file";
import { settle } from "../lib/threads/pipeline";
import { readAll, retryNow } from "../lib/threads/reading/reader";
import { DAILY_TOKENS, turnOn } from "../lib/threads/reading/setup";
import { readStatus } from "../lib/threads/reading/status";
import { configuredModel } from "./configured-model";
import { installWebLocks } from "./web-locks";

/** Speed is not what is measured. Node itself gives up on a silent server after five minutes. */
const PATIENCE_MS = 290_000;

const statements = async (): Promise<string[]> =>
  (await db.states.toArray()).flatMap(({ lists }) =>
    STATE_LISTS.flatMap((list) => lists[list].map(({ text, evidence }) => `${list} (${evidence[0]?.id}): ${text}`)),
  );

const configured = configuredModel();
if (!configured)
  throw new Error("Set BATON_MODEL_ADDRESS to a server's address. docs/measurements/models.md has the rest.");

installWebLocks();
for (const folder of process.argv.slice(2)) {
  await db.delete({ disableAutoOpen: false });
  await importFile(new File([readFileSync(path.join(folder, "events.jsonl"))], "events.jsonl"));
  await settle();
  const before = await statements();
  await turnOn(configured.connection, DAILY_TOKENS.usual, configured.key);
  let isRetrying: boolean;
  do {
    await retryNow();
    await readAll(async (connection, key) => connect(connection, { key, timeoutMs: PATIENCE_MS }));
    const { trouble } = await readStatus();
    if (trouble) console.log(`! ${trouble.kind} ${trouble.detail}`);
    isRetrying = trouble?.kind === "nonsense";
  } while (isRetrying);

  const after = await statements();
  for (const statement of before) if (!after.includes(statement)) console.log(`- ${statement}`);
  for (const statement of after) if (!before.includes(statement)) console.log(`+ ${statement}`);
  const { spent, kept, dropped, passedOver } = await readStatus();
  console.log(folder, { before: before.length, after: after.length, tokens: spent, kept, dropped, passedOver });
}
