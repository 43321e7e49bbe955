import type { Language } from "../../text/language";
import { recordsIn } from "../../vfs/records-in";
import type { Scope } from "../../vfs/scope";
import type { AskServices, Trouble } from "../services";
import type { Article } from "../wikipedia/client";
import { type Source, sourcesAmong } from "./citations";
import { type Action, isTool, type Move, moveIn, requestFor, type Step } from "./prompt";
import { Tools } from "./tools";
import { unlessStopped, whileWanted } from "./wanted";

export const MOST_STEPS = 6;
/** The characters of each output that are tried in turn for a model with a small context. */
const SHORTER = [4000, 1000];

export interface Reply {
  /** Only `history` is borne out by the records. */
  basis: "history" | "wikipedia" | "knowledge";
  text: string;
  sources: Source[];
  articles: Pick<Article, "title" | "url">[];
}

/** `uncited`: it answered from the history, and cited nothing that is there. */
export type Outcome = { reply: Reply } | { trouble: Trouble } | { silence: "unknown" | "uncited" };

export interface Consultation {
  question: string;
  language: Language;
  scope: Scope;
  /** Retrieved within `scope`, and missing when that is none. */
  records?: string;
  usesWikipedia: boolean;
  services: AskServices;
  signal: AbortSignal;
  /** Called when a step begins, and again when it has its output. */
  onSteps(steps: Step[]): void;
}

function actionsFor({ records, usesWikipedia }: Consultation): Action[] {
  const history: Action[] = records === undefined ? [] : ["answer", "shell"];
  const wikipedia: Action[] = usesWikipedia ? ["wikipedia_search", "wikipedia_article"] : [];
  return [...history, ...wikipedia, "knowledge", "unknown"];
}

async function conclude({ action, text, sources: cited }: Move, { articles }: Tools, scope: Scope): Promise<Outcome> {
  if (action === "unknown") return { silence: "unknown" };
  const sources = action === "answer" ? await sourcesAmong(cited, recordsIn(scope)) : [];
  if (sources.length) return { reply: { basis: "history", text, sources, articles } };
  if (articles.length) return { reply: { basis: "wikipedia", text, sources, articles } };
  return action === "answer" ? { silence: "uncited" } : { reply: { basis: "knowledge", text, sources, articles } };
}

/** Lets the model use its tools until it answers. Rejects with the signal's reason when that aborts. */
export async function consult(consultation: Consultation): Promise<Outcome> {
  const { question, language, records, scope, services, signal, onSteps } = consultation;
  const [tools, shorter] = [new Tools(services, scope, language), [...SHORTER]];
  const steps: Step[] = [];
  let mostOfOutput: number | undefined;
  let isCircling = false;
  for (;;) {
    const mustAnswer = isCircling || steps.length === MOST_STEPS;
    const actions = actionsFor(consultation).filter((action) => !(mustAnswer && isTool(action)));
    const request = requestFor({ question, language, records, steps, actions, mostOfOutput });
    const completed = await whileWanted(signal, (lock) => services.complete(request, lock));
    if ("trouble" in completed) {
      mostOfOutput =
        completed.trouble.kind === "tooLong" || (completed.trouble.kind === "budget" && steps.length)
          ? shorter.shift()
          : undefined;
      if (mostOfOutput) continue;
      return completed;
    }
    const move = moveIn(completed.text, actions);
    if (!move) return { trouble: { kind: "nonsense", detail: "" } };
    const { action: tool, text: input } = move;
    if (!isTool(tool)) return conclude(move, tools, scope);
    // Small models repeat their last command for as long as they are let.
    isCircling = steps.some((step) => step.tool === tool && step.input === input);
    if (isCircling) continue;
    onSteps([...steps, { tool, input }]);
    steps.push({ tool, input, output: await unlessStopped(signal, () => tools.use(tool, input)) });
    onSteps([...steps]);
  }
}
