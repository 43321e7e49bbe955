import { type Command, defineCommand } from "just-bash/browser";
import type { Answer } from "../../ask/answer";
import { answerText, replyText } from "../../ask/answer-text";
import { askModel, isForModel, isModelOn, replyIn } from "../../ask/ask";
import type { Outcome } from "../../ask/model/consult";
import type { Step } from "../../ask/model/prompt";
import { modelScopeIn } from "../../ask/model/scope";
import { LONGEST_QUESTION } from "../../ask/question";
import { answerFrom } from "../../ask/route";
import type { AskServices } from "../../ask/services";
import { ModelError } from "../../models/language/failure";
import type { Search } from "../../search/index-channel";
import { oneLine } from "../../text/fold";
import type { Records } from "../../vfs/records";
import type { Scope } from "../../vfs/scope";
import { LIMITS, type ShellResult } from "../options";
import { type Arguments, CommandError, command } from "./command";

const FLAGS = ["json", "no-model"];
/** Leaves time to answer without the model before the shell gives the script up. */
const MODEL_MS = LIMITS.terminal.milliseconds - 15_000;

/** Once the question has begun, a word such as `-rf` is part of it, and only our own flags are not. */
function withOptionsFirst(args: readonly string[]): string[] {
  const start = args.findIndex((arg) => arg === "--" || !arg.startsWith("-"));
  if (start < 0 || args[start] === "--") return [...args];
  const isFlag = (arg: string): boolean => FLAGS.some((flag) => arg === `--${flag}`);
  const words = args.slice(start);
  return [...args.slice(0, start), ...words.filter(isFlag), "--", ...words.filter((arg) => !isFlag(arg))];
}

function excuseFor(outcome: Outcome | undefined): string[] {
  if (!outcome || "reply" in outcome) return [];
  if ("silence" in outcome)
    return [outcome.silence === "unknown" ? "The model found no answer." : "The model cited nothing in its scope."];
  const { kind, detail } = outcome.trouble;
  return [kind === "budget" ? "Today's tokens are used up." : new ModelError(kind, detail).message];
}

export function askCommand(records: () => Records, index: Search, shell: Scope, services?: AskServices): Command {
  async function fromModel(
    question: string,
    found: Answer,
    onSteps: (steps: Step[]) => void,
    stop?: AbortSignal,
  ): Promise<Outcome | undefined> {
    if (!services || shell.reader === "model" || !(await isModelOn())) return undefined;
    const scope = await modelScopeIn(shell);
    const signal = AbortSignal.any([AbortSignal.timeout(MODEL_MS), ...(stop ? [stop] : [])]);
    if (!isForModel(found, scope)) return undefined;
    try {
      return await askModel(question, found, { index }, { scope, services, signal, onSteps });
    } catch (error) {
      if (signal.aborted) return { trouble: { kind: "timeout", detail: "" } };
      throw error;
    }
  }

  async function answer({ flags, operands }: Arguments, stop?: AbortSignal): Promise<ShellResult> {
    const question = operands.join(" ");
    if (!question.trim()) throw new CommandError("give a question", 2);
    if (question.length > LONGEST_QUESTION)
      throw new CommandError(`a question may have at most ${LONGEST_QUESTION} characters`, 2);
    const found = await answerFrom(question, { records: records(), index });
    let steps: Step[] = [];
    const onSteps = (all: Step[]): void => {
      steps = all;
    };
    const outcome = flags.has("no-model") ? undefined : await fromModel(question, found, onSteps, stop);
    const reply = replyIn(outcome);
    const isRecorded = found.route !== "general" || reply?.basis === "history";
    const notes = [
      ...steps.map(({ tool, input }) => `${tool === "shell" ? "$" : `${tool}:`} ${input.replaceAll("\n", "\n> ")}`),
      ...excuseFor(outcome).map((excuse) => `${oneLine(excuse)} This answer was made without it.`),
    ];
    const text = reply ? replyText(reply, found) : answerText(found);
    return {
      stdout: flags.has("json")
        ? `${JSON.stringify({ isRecorded, ...found, model: outcome && { ...outcome, steps } })}\n`
        : text,
      stderr: notes.map((note) => `ask: ${note}\n`).join(""),
      exitCode: isRecorded ? 0 : 1,
    };
  }

  // Unlike Baton's other commands, this one writes to both streams, and to stdout even when it exits with 1.
  return defineCommand("ask", async (args, context) => {
    let answered: ShellResult | undefined;
    const run = async (given: Arguments): Promise<string> => {
      answered = await answer(given, context.signal);
      return "";
    };
    const parser = command("ask", { usage: "[--json] [--no-model] [--] QUESTION", flags: FLAGS, valued: [], run });
    const parsed = await parser.execute(withOptionsFirst(args), context);
    return answered ?? parsed;
  });
}
