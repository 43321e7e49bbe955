import { type Command, defineCommand } from "just-bash/browser";

/** The library's own command, in a form that can be wrapped. */
export const library = (name: string): Command =>
  defineCommand(name, async (args, { origCommand }) => {
    if (!origCommand) throw new Error(`The shell library has no ${name}.`);
    return origCommand(args);
  });
