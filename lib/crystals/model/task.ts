import type { ModelRequest } from "../../models/language/model";
import { MAY_HAVE_COST } from "../../threads/reading/budget";
import { OF_THE_INPUT, type Task } from "../../threads/reading/errand";
import { articleFault } from "../gate";
import { articleFrom } from "./article";
import type { Brief } from "./brief";
import type { Fault } from "./grounding";
import { checkReply } from "./reply";
import { keepWriting } from "./writings";

/** Has `model` write an article from a brief, for which `strikes` requests have failed so far. */
export const taskOf = (brief: Brief, request: ModelRequest, model: string, strikes: number): Task => ({
  request,
  check(reply) {
    const checked = checkReply(reply, brief);
    const { lines, restated, retyped, adds, dropped } = checked;
    const article = { ...articleFrom(brief, checked), model };
    const kept = lines.length + restated.size + retyped.length + adds.size;
    // The checks can't catch everything, so a model that is mostly caught out is not trusted with the rest.
    const isSound = lines.length > 0 && dropped.length <= kept && !articleFault(article);
    if (!isSound) {
      const all = [...dropped, ...Array<Fault>(kept).fill("company")];
      return { kept: 0, dropped: all, keep: () => keepWriting(brief, { model, retyped: [] }) };
    }
    const isNew = article.body !== brief.article.body;
    return { kept, dropped, keep: () => keepWriting(brief, { model, retyped, ...(isNew && { article }) }) };
  },
  blame(kind) {
    const isLast = MAY_HAVE_COST.has(kind) || strikes + 1 >= OF_THE_INPUT.strikes;
    return keepWriting(brief, { model, retyped: [], strikes: isLast ? undefined : strikes + 1 });
  },
});
