import type { Connection } from "../../models/language/connect";
import { db } from "../../store/database";
import { type Formed, STAGES } from "../../store/formation";
import { catchUp } from "../../threads/pipeline";
import { type NextTask, type Open, runErrands, type Task } from "../../threads/reading/errand";
import { readSetup } from "../../threads/reading/setup";
import { clearTrouble } from "../../threads/reading/status";
import { articleFault } from "../gate";
import { catchUpCrystals } from "../pipeline";
import { briefOf, currentArticle, mayBeSent, memoriesUnder } from "./brief";
import { offer, retype, wantsArticle } from "./offer";
import { requestFor } from "./prompt";
import { taskOf } from "./task";
import { writingOn } from "./writings";

/** A paste may be waiting for the lock, so a step looks at no more crystals than this. */
const AT_ONCE = 20;

/** A server with one model needs no name for it. */
const nameOf = ({ api, address, model }: Connection): string => model || (address ? new URL(address).host : api);

/** Confirmed ones first, and then the newest. */
async function inOrder(): Promise<string[]> {
  const newest = await db.crystals.orderBy("at").reverse().primaryKeys();
  const confirmed = new Set(await db.crystals.where({ status: "confirmed" }).primaryKeys());
  return newest.sort((a, b) => Number(confirmed.has(b)) - Number(confirmed.has(a)));
}

/** Puts to use what has been paid for, and gives the task if there is still something to ask. */
async function attend(crystal: Formed, model: string): Promise<Task | undefined> {
  const article = currentArticle(crystal);
  const memories = crystal.status === "dismissed" ? undefined : await memoriesUnder(article);
  if (!memories) return undefined;
  const writing = await writingOn(memories);
  // A rebuild or a weekly review has the rules type its edges again.
  if (writing) await retype(writing.retyped);
  const isSpent = writing?.model === model && !writing.article && writing.strikes === undefined;
  if (isSpent || !wantsArticle(crystal) || !(await mayBeSent(article))) return undefined;
  if (writing?.article) {
    await offer(crystal, writing.article);
    return undefined;
  }
  // The model adds nothing to an extract, so what fails the gate now would fail it then.
  if (articleFault(article)) return undefined;
  const brief = await briefOf(crystal, memories);
  const request = requestFor(brief);
  return request && taskOf(brief, request, model, writing?.strikes ?? 0);
}

/** Has the language model, if one is on, do all that it may for crystals for now. */
export async function crystallizeWithModel(open: Open): Promise<void> {
  if (!(await readSetup())?.writesCrystals) return;
  const seen = new Set<string>();
  const nextTask: NextTask = async ({ connection, writesCrystals }, { trouble }) => {
    if (!writesCrystals) return "stop";
    if (((await db.crystalJobs.toCollection().first())?.stage ?? STAGES.form) < STAGES.form) return "again";
    const unseen = (await inOrder()).filter((id) => !seen.has(id));
    for (const id of unseen.slice(0, AT_ONCE)) {
      const crystal = await db.crystals.get(id);
      const task = crystal && (await attend(crystal, nameOf(connection)));
      // It is looked at again once the reply is in.
      if (task) return task;
      seen.add(id);
    }
    if (unseen.length > AT_ONCE) return "again";
    if (trouble) await clearTrouble();
    return "stop";
  };
  await runErrands(open, nextTask, () => catchUp().then(catchUpCrystals));
}
