import { UsageError } from "./errors";

/**
 * A tool's options, as in `"i,ignore-case m,max-count= color=?"`: the names of each, then `=` if it takes a value, or
 * `=?` if it may. An option is known by its first name.
 */
export type OptionList = string;

function declared(list: OptionList): Map<string, { key: string; value?: string }> {
  return new Map(
    list.split(/\s+/).flatMap((option) => {
      const [names = "", value] = option.split("=");
      const [key = "", ...others] = names.split(",");
      return [key, ...others].map((name) => [name.length > 1 ? `--${name}` : `-${name}`, { key, value }] as const);
    }),
  );
}

/** A command line read as GNU tools read theirs: `-abc`, `-n5`, `--name=value`, options after operands, and `--`. */
export class Options {
  readonly operands: string[] = [];
  readonly given: { key: string; value: string }[] = [];

  constructor(args: readonly string[], list: OptionList, { endAtOperand = false } = {}) {
    const known = declared(list);
    let next = 0;
    const take = (name: string, attached: string | undefined): void => {
      const option = known.get(name);
      if (!option) throw new UsageError(`unrecognized option '${name}'`);
      const value = option.value === "" ? (attached ?? args[next++]) : (attached ?? "");
      if (value === undefined) throw new UsageError(`option '${name}' requires an argument`);
      this.given.push({ key: option.key, value });
    };
    for (let arg = args[next++]; arg !== undefined; arg = args[next++]) {
      const isOperand = !/^-./s.test(arg);
      if (isOperand) this.operands.push(arg);
      if (arg === "--" || (isOperand && endAtOperand)) break;
      if (isOperand) continue;
      const [, long, attached] = /^(--[^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
      if (long) take(long, attached);
      else
        for (let at = 1; at < arg.length; at++) {
          const takesRest = known.get(`-${arg[at]}`)?.value !== undefined;
          take(`-${arg[at]}`, (takesRest && arg.slice(at + 1)) || undefined);
          if (takesRest) break;
        }
    }
    for (const operand of args.slice(next)) this.operands.push(operand);
  }

  has(...keys: string[]): boolean {
    return this.lastOf(...keys) !== undefined;
  }

  /** Of options that override each other, the one that counts. */
  lastOf(...keys: string[]): string | undefined {
    return this.given.findLast(({ key }) => keys.includes(key))?.key;
  }

  values(key: string): string[] {
    return this.given.filter((option) => option.key === key).map(({ value }) => value);
  }

  value(key: string): string | undefined {
    return this.values(key).at(-1);
  }

  count(key: string): number | undefined {
    const value = this.value(key);
    if (value !== undefined && !/^\d+$/.test(value)) throw new UsageError(`invalid number '${value}'`);
    return value === undefined ? undefined : Number(value);
  }
}
