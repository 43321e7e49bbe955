import { StyledText } from "../../output/colour";
import { linesOf } from "../bytes";
import { reasonOf, UsageError } from "../errors";
import type { Tool } from "../tool";
import { Editor, type Line } from "./editor";
import { parseScript } from "./script";

export const sed: Tool = {
  name: "sed",
  usage: "[OPTION]... SCRIPT [FILE]...",
  options: "n,quiet,silent e,expression= f,file= E,r,regexp-extended i,in-place=? s,separate z,null-data u,unbuffered",
  async run(call, options) {
    const { fs, signal } = call.context;
    const pieces = options.has("e", "f") ? options.values("e") : options.operands.splice(0, 1);
    for (const file of options.values("f")) pieces.push((await call.attempt(file, () => call.text(file))) ?? "");
    if (!pieces.length) throw new UsageError("no script is given");
    const script = parseScript(pieces.join("\n"), options.has("E"));
    const style = { isQuiet: options.has("n"), end: options.has("z") ? "\0" : "\n" };
    const backup = options.value("i");

    async function read(file: string): Promise<Line[] | undefined> {
      try {
        const whole = await call.text(file);
        const lines = linesOf(whole, style.end);
        return lines.map((text, at) => ({ text, file, isEnded: at < lines.length - 1 || whole.endsWith(style.end) }));
      } catch (error) {
        return void call.complain(`can't read ${file}: ${reasonOf(error)}`, 2);
      }
    }

    const files = options.operands.length ? options.operands : ["-"];
    for (const stream of options.has("i", "s") ? files.map((file) => [file]) : [files]) {
      const contents: (Line[] | undefined)[] = [];
      for (const file of stream) contents.push(await read(file));
      const out = backup === undefined ? call.out : new StyledText(false);
      const editor = new Editor(
        script,
        contents.flatMap((lines) => lines ?? []),
        out,
        style,
      );
      await editor.run(signal);
      const path = call.path(stream[0] || "-");
      if (backup !== undefined && contents[0])
        await call.attempt(`cannot edit ${stream[0]}`, async () => {
          if (backup) await fs.cp(path, path + backup);
          await fs.writeFile(path, out.text);
        });
      call.exitCode ||= editor.exitCode ?? 0;
      if (editor.exitCode !== undefined) return;
    }
  },
};
