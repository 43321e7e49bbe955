import { type Command, defineCommand } from "just-bash/browser";
import { MOUNT } from "../../vfs/mount";
import { type Limits, MEMORY } from "../options";
import { sizeInWords } from "../output/cut";
import { literal, pipelinesIn, quoted, type Script, word } from "../script/syntax";
import { TOOL_NAMES } from "./registry";

const guide = ({
  outputBytes,
  milliseconds,
}: Limits): string => `Wesh is a bash-like shell over your history, which is at ${MOUNT} (~).

The tree (read-only; more in ~/README.md)
  current-thread/state.md       goal, decisions, next steps
  current-chat/content-md/      a message a file
  chats/*/branches/leaves-md/   every branch, abandoned ones too
  hierarchy/                    threads and chats by title
  events.jsonl                  every event, for jq

Baton's commands
  search WORDS                  the best matches, with their paths
  packet [--for TEXT]           a thread's state, to hand to an AI
  ask QUESTION                  an answer with its sources

Try
  ls hierarchy
  grep -r -l WORD chats | sed -n '/\\.md$/p' | head -n 10
  jq -r '.decided[].text' current-thread/state.json

Tools (help NAME gives the options)
${`${TOOL_NAMES.join(" ")} `.replace(/(.{1,66}) /g, "  $1\n")}
Limits
  No network. Only /tmp is writable, up to ${sizeInWords(MEMORY.tmpBytes)}.
  A script may run for ${milliseconds / 1000} s and print ${sizeInWords(outputBytes)}. Ctrl-C stops it.
`;

/** The library's `help` is a builtin, which no command can replace: `withGuide` sends scripts here. */
const GUIDE = "wesh:help";

export function withGuide(script: Script): void {
  for (const command of pipelinesIn(script).flatMap(({ commands }) => commands))
    if (command.type === "SimpleCommand" && literal(command.name) === "help") command.name = word(GUIDE);
}

export const helpCommand = (limits: Limits): Command =>
  defineCommand(GUIDE, async ([topic], { exec, cwd, getRegisteredCommands }) => {
    if (!topic || !exec || /^(?:-h|--help|help)$/.test(topic))
      return { stdout: guide(limits), stderr: "", exitCode: 0 };
    const hasOwn = getRegisteredCommands?.().includes(topic) && !/^(?:echo|pwd|true|false)$/.test(topic);
    return exec(hasOwn ? `${quoted(topic)} --help` : `builtin help ${quoted(topic)}`, { cwd });
  });
