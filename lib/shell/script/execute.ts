import { Bash, type Command, type IFileSystem } from "just-bash/browser";
import { messageOf } from "../../text/error-message";
import { withGuide } from "../commands/help";
import { COLOURED, LIBRARY_COMMANDS, tools } from "../commands/registry";
import type { SiftAt } from "../commands/tool";
import { MEMORY, type ShellResult } from "../options";
import type { StyledText } from "../output/colour";
import { sizeInWords } from "../output/cut";
import { noteFunctions } from "./functions";
import { keepFolderGlobs, withLinksForGlobs } from "./globs";
import { markHeadedGreps } from "./headed";
import { markTerminalPosition, markTextPosition } from "./positions";
import { decoder, decodeWhatIsRead } from "./reading";
import { openFilesGently } from "./redirections";
import { Refusals } from "./refusals";
import { aliasesIn, ENVIRONMENT, type ShellState, StateKeeper } from "./state";
import type { Stop } from "./stop";
import { parse, type Script, type Statement } from "./syntax";

export interface Setting {
  fs: IFileSystem;
  siftAt: SiftAt;
  /** Baton's own. */
  commands: readonly Command[];
  state: ShellState;
  stop: Stop;
  isTerminal: boolean;
}

export interface Execution extends ShellResult {
  state: ShellState;
  styled: StyledText[];
}

const FULL = { stderr: `wesh: No space left on device: /tmp holds ${sizeInWords(MEMORY.tmpBytes)}\n`, exitCode: 1 };

const NOT_KEPT = "wesh: the changes to variables were not kept: they are too large, or `set -n` is on\n";

const LIBRARY_LIMITS = {
  maxStringLength: MEMORY.textBytes,
  maxOutputSize: MEMORY.textBytes,
  maxBraceExpansionResults: MEMORY.braceWords,
  maxArrayElements: MEMORY.items,
  maxLoopIterations: MEMORY.items,
};

/** The library decodes its output a second time if all of it could be UTF-8 bytes, as "Ã©" could. This can't. */
const MARK = "\uffff";
const MARKING = parse(`echo -n ${MARK}`);

/** The library's limits are worded for programmers, and the stop shows as its limit on commands. */
const reworded = (stderr: string): string =>
  stderr
    .replace(/bash: too many commands executed \(>0\).{0,200}\n/g, "")
    .replace(/, increase executionLimits\.\w+$/gm, "");

/** Runs one script in an interpreter of its own. It is given no `fetch` and no `network`, so it has no way out. */
export async function execute(script: string, { state, stop, ...setting }: Setting): Promise<Execution> {
  const styled: StyledText[] = [];
  const keeper = new StateKeeper(state);
  const refusals = new Refusals(setting.fs, () => stop.now(FULL));
  const commands = [...tools((output) => styled.push(output), setting.siftAt), ...setting.commands];
  const bash = new Bash({
    fs: withLinksForGlobs(refusals.fs),
    cwd: state.cwd,
    env: ENVIRONMENT,
    commands: LIBRARY_COMMANDS,
    customCommands: [...commands.map((command) => stop.guard(refusals.explain(command))), ...keeper.commands, decoder],
    executionLimits: LIBRARY_LIMITS,
    // It patches Node's globals, and does nothing in a browser.
    defenseInDepth: false,
  });

  // The library's abort signal drops what was printed so far, and its limit on commands keeps it.
  let [isInScript, isRunThrough] = [false, false];
  Object.defineProperty(Reflect.get(bash, "limits"), "maxCommandCount", {
    get: () => (isInScript && stop.reason ? 0 : Number.POSITIVE_INFINITY),
  });

  function* framed(statements: readonly Statement[]): Generator<Statement> {
    yield* MARKING;
    yield* keeper.opening;
    isInScript = true;
    for (const statement of statements) if (!stop.reason) yield statement;
    [isInScript, isRunThrough] = [false, !stop.reason];
    yield* keeper.closing;
  }

  let isOutermost = true;
  bash.registerTransformPlugin({
    name: "wesh",
    transform({ ast }: { ast: Script }) {
      if (isOutermost) markHeadedGreps(ast, [...aliasesIn(state), ...Object.keys(state.functions)]);
      openFilesGently(ast);
      withGuide(ast);
      if (isOutermost && setting.isTerminal)
        markTerminalPosition(ast.statements, new Set([...COLOURED, ...aliasesIn(state)]));
      markTextPosition(ast);
      keepFolderGlobs(ast);
      decodeWhatIsRead(ast);
      if (!isOutermost) return { ast };
      isOutermost = false;
      noteFunctions(ast);
      // The interpreter only iterates over them.
      return { ast: { ...ast, statements: framed(ast.statements) as Iterable<Statement> as Statement[] } };
    },
  });

  const result = await bash
    .exec(script, { env: state.variables, signal: new AbortController().signal })
    .catch((error: unknown) => ({
      stdout: "",
      stderr: `wesh: ${messageOf(error)}\n`,
      exitCode: 1,
    }));
  const exitCode = stop.reason?.exitCode ?? keeper.after?.exitCode ?? result.exitCode;
  const stderr =
    refusals.explainRedirections(reworded(result.stderr)) + (isRunThrough && !keeper.after ? NOT_KEPT : "");
  const stdout = result.stdout.startsWith(MARK) ? result.stdout.slice(MARK.length) : result.stdout;
  return { stdout, stderr, exitCode, styled, state: { ...(keeper.after ?? state), exitCode } };
}
