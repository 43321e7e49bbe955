import { UsageError } from "../errors";
import type { Expression } from "./builtins";
import type { Streams } from "./streams";
import type { Tokens } from "./tokens";
import { fromInput, numberOf, type Scalar, textOf, UNSET, unescaped } from "./values";

export type Functions = Map<string, (args: Expression[]) => Scalar>;

/** Parses what operators work on. Each part of a program becomes a function that runs it. */
export abstract class OperandParser {
  constructor(
    protected readonly tokens: Tokens,
    protected readonly machine: Streams,
    protected readonly functions: Functions,
  ) {}

  /** Up to the closing token. */
  protected abstract list(closing: string): Expression[];

  protected keyOf(items: Expression[]): string {
    return items.map((item) => textOf(item.get())).join(this.machine.text("SUBSEP"));
  }

  protected matches(text: Scalar, pattern: string): boolean {
    return textOf(text).search(this.machine.regex(pattern)) >= 0;
  }

  protected stepped(target: Expression, step: string, givesOld: boolean): Expression {
    const set = target.set ?? this.tokens.fail();
    return {
      get() {
        const old = numberOf(target.get());
        const now = step === "++" ? old + 1 : old - 1;
        set(now);
        return givesOld ? old : now;
      },
    };
  }

  protected operand(): Expression {
    const { tokens, machine } = this;
    const token = tokens.peek();
    if (token.startsWith("/")) {
      const regex = tokens.regex();
      return { regex, get: () => Number(this.matches(machine.field(0), regex)) };
    }
    if (/^(?:".|\.?\d)/.test(token)) {
      const value = tokens.next().startsWith('"') ? unescaped(token.slice(1, -1)) : Number(token);
      return { get: () => value };
    }
    if (tokens.accept("++", "--")) return this.stepped(this.operand(), token, false);
    if (tokens.accept("$")) {
      const index = this.operand();
      const number = (): number => Math.trunc(numberOf(index.get()));
      return { get: () => machine.field(number()), set: (value) => machine.setField(number(), textOf(value)) };
    }
    if (tokens.accept("(")) {
      const items = this.list(")");
      return { get: (items[0] ?? tokens.fail()).get, items };
    }
    return tokens.accept("getline") ? this.getline() : this.named(tokens.name());
  }

  private named(name: string): Expression {
    const { tokens, machine, functions } = this;
    const hasArguments = (functions.has(name) || tokens.touches("(")) && tokens.accept("(");
    if (hasArguments || name === "length") {
      const args = hasArguments ? this.list(")") : [];
      return {
        get() {
          const call = functions.get(name);
          if (!call) throw new UsageError(`function '${name}' is not defined`);
          return call(args);
        },
      };
    }
    if (!tokens.accept("[")) return { name, get: () => machine.get(name), set: (value) => machine.set(name, value) };
    const items = this.list("]");
    return {
      get: () => {
        const [table, key] = [machine.table(name), this.keyOf(items)];
        if (!table.has(key)) table.set(key, UNSET);
        return table.get(key) ?? UNSET;
      },
      set: (value) => machine.table(name).set(this.keyOf(items), value),
    };
  }

  private getline(): Expression {
    const { tokens, machine } = this;
    const target = /^[a-z_$]/i.test(tokens.peek()) ? this.operand() : undefined;
    const file = tokens.accept("<") && this.operand();
    return {
      get() {
        const record = file ? machine.recordFrom(textOf(file.get())) : machine.nextRecord();
        if (typeof record !== "string") return record === null ? -1 : 0;
        if (target) target.set?.(fromInput(record));
        else machine.setField(0, record);
        return 1;
      },
    };
  }
}
