import { literal, pipelinesIn, type Redirection, type Script, word } from "./syntax";

/** Far above the descriptors that scripts use. */
const FIRST_SPARE = 200;
const OPENINGS: Partial<Record<Redirection["operator"], { operator: Redirection["operator"]; fds?: number[] }>> = {
  ">": { operator: ">" },
  ">|": { operator: ">|" },
  ">>": { operator: ">>" },
  "&>": { operator: ">", fds: [1, 2] },
  "&>>": { operator: ">>", fds: [1, 2] },
};

function throughSpare(redirection: Redirection, index: number): Redirection[] {
  const opening = OPENINGS[redirection.operator];
  const fd = redirection.fd ?? 1;
  if (!opening || fd > 2 || redirection.fdVariable || literal(redirection.target)?.startsWith("/dev/"))
    return [redirection];
  const spare = FIRST_SPARE + index;
  return [
    { ...redirection, fd: spare, operator: opening.operator },
    ...(opening.fds ?? [fd]).map(
      (one): Redirection => ({ type: "Redirection", fd: one, operator: ">&", target: word(String(spare)) }),
    ),
  ];
}

/**
 * Turns `> file` into `200> file >&200`. When a file can't be opened as stdout or stderr, the library throws and
 * drops all output so far; on any other descriptor it reports the error and goes on, as bash does.
 */
export function openFilesGently(script: Script): void {
  for (const { commands } of pipelinesIn(script))
    for (const command of commands)
      for (const node of command.type === "FunctionDef" ? [command, command.body] : [command])
        node.redirections = node.redirections.flatMap(throughSpare);
}
