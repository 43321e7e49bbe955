import { orNothing } from "../entries";
import { UsageError } from "../errors";
import type { Options } from "../options";
import type { Call, Tool } from "../tool";
import { builtins } from "./builtins";
import { Program } from "./program";
import { STDOUT } from "./statements";
import { ASSIGNMENT, MissingFile, Streams } from "./streams";
import { Tokens } from "./tokens";

async function deliver(call: Call, { outputs }: Streams): Promise<void> {
  const { fs, exec, cwd } = call.context;
  for (const [target, { text }] of outputs) {
    const [, mode, name = ""] = /^(>>|>|\|)(.*)$/s.exec(target) ?? [];
    if (mode === "|") {
      const result = await exec?.(name, { cwd, stdin: text });
      call.out.add(result?.stdout ?? "");
      call.stderr += result?.stderr ?? "";
    } else if (name === "/dev/stderr") call.stderr += text;
    else if (target !== STDOUT)
      await call.attempt(name, () => fs[mode === ">" ? "writeFile" : "appendFile"](call.path(name), text));
  }
  call.out.add(outputs.get(STDOUT)?.text ?? "");
}

async function run(call: Call, options: Options): Promise<void> {
  const file = options.value("f");
  const source = file ? await call.attempt(file, () => call.text(file)) : options.operands.shift();
  if (source === undefined) throw new UsageError("no program is given");
  const names = options.operands.filter((operand) => !ASSIGNMENT.test(operand));
  const operands = names.length ? options.operands : [...options.operands, "-"];
  const files = new Map<string, string | undefined>();
  for (const name of names.length ? names : ["-"]) files.set(name, await call.attempt(name, () => call.text(name)));

  while (!call.exitCode) {
    const machine = new Streams([...operands], files);
    for (const assignment of [...options.values("F").map((separator) => `FS=${separator}`), ...options.values("v")])
      if (!machine.assign(assignment)) throw new UsageError(`'${assignment}' is not in var=value form`);
    for (const [name, value] of Object.entries(call.context.exportedEnv ?? {}))
      machine.table("ENVIRON").set(name, value);
    for (const [index, value] of ["awk", ...options.operands].entries())
      machine.table("ARGV").set(String(index), value);
    machine.set("ARGC", options.operands.length + 1);
    try {
      await new Program(new Tokens(source), machine, builtins(machine, call.zone)).run(call.context.signal);
      call.exitCode = machine.exitCode;
    } catch (error) {
      if (error instanceof MissingFile) {
        files.set(error.name, await orNothing(call.text(error.name)));
        continue;
      }
      if (!(error instanceof UsageError)) throw error;
      call.complain(error.message, error.message.startsWith("syntax") ? 1 : 2);
    }
    return deliver(call, machine);
  }
}

export const awk: Tool = {
  name: "awk",
  usage: "[OPTION]... PROGRAM [FILE]...",
  options: "F,field-separator= v,assign= f,file=",
  endAtOperand: true,
  trouble: 2,
  run,
};
